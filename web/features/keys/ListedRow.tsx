import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../text/t.ts";
import { Button, IconButton } from "../../ui/Button.tsx";
import { Confirm } from "../../ui/Confirm.tsx";
import type { IconName } from "../../ui/Icon.tsx";

interface Props {
  icon: IconName;
  /** The name of the button that deletes it. */
  deleting: string;
  question: string;
  children: ComponentChildren;
  /** Another button for the row. */
  extra?: ComponentChildren;
  onOpen(): unknown;
  onDelete(): unknown;
}

/** A room or a list that a key holds. It is deleted only after a question. */
export function ListedRow({ icon, deleting, question, children, extra, onOpen, onDelete }: Props) {
  const [isAsking, setIsAsking] = useState(false);
  return (
    <>
      <div class="listed">
        <Button look="row" icon={icon} onClick={onOpen}>
          <span>{children}</span>
        </Button>
        {extra}
        <IconButton
          icon="bin"
          label={deleting}
          aria-expanded={isAsking}
          onClick={() => setIsAsking(!isAsking)}
        />
      </div>
      {isAsking && (
        <div class="stack asking">
          <Confirm
            question={question}
            yes={t("delete")}
            onYes={onDelete}
            onNo={() => setIsAsking(false)}
          />
        </div>
      )}
    </>
  );
}
