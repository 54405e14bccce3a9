import { useState } from "preact/hooks";
import type { KeptList } from "../../protocol.ts";
import { t } from "../../text/t.ts";
import { Button } from "../../ui/Button.tsx";
import type { Source } from "./api.ts";
import { ListInput } from "./ListInput.tsx";
import { Preview } from "./Preview.tsx";

interface Props {
  action: string;
  onList(list: KeptList): void;
  onCancel(): void;
}

/** A new list outside a room, with the same preview as it gets in one. */
export function AddList({ action, onList, onCancel }: Props) {
  const [source, setSource] = useState<Source>();
  return (
    <>
      <ListInput source={source} onSource={setSource} />
      {source
        ? (
          <Preview
            key={source.name}
            source={source}
            isCoveredAtFirst={false}
            action={action}
            onUse={onList}
            onCancel={onCancel}
          />
        )
        : <Button look="quiet" onClick={onCancel}>{t("cancel")}</Button>}
    </>
  );
}
