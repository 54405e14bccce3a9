// Where a session's new words come from: a level of the deck, or a list and its units.

import { useState } from "preact/hooks";
import { computerOf } from "../../engine/packs.ts";
import { saveList } from "../../features/keys/api.ts";
import { useHost } from "../../features/keys/useHost.ts";
import { AddList } from "../../features/lists/AddList.tsx";
import { savedList } from "../../features/lists/api.ts";
import { UnitChips, unitsOf } from "../../features/lists/Units.tsx";
import { Progress, SizeOf } from "../../features/pocket/Progress.tsx";
import { CEFR_LEVELS, type KeptList, type PracticeView } from "../../protocol.ts";
import { t } from "../../text/t.ts";
import { Button } from "../../ui/Button.tsx";
import { Chip, Chips } from "../../ui/Choices.tsx";
import { Sheet } from "../../ui/Sheet.tsx";
import { complain } from "../../ui/Toast.tsx";
import { begin } from "./api.ts";
import type { Choice } from "./choice.ts";
import { useLoaded } from "./useLoaded.ts";

interface Props {
  choice: Choice;
  onChoose(changes: Partial<Choice>): void;
  onBegun(view: PracticeView): void;
}

export function NewWords({ choice, onChoose, onBegun }: Props) {
  const [host, refresh] = useHost(), lists = host?.lists ?? [];
  const [ticked, setTicked] = useState<number[] | null>(null);
  const [isAdding, setIsAdding] = useState(false);
  const list = lists.find(({ id }) => id === choice.source);
  const level = list ? null : CEFR_LEVELS.find((each) => each === choice.source) ?? CEFR_LEVELS[0];
  const load = async () => unitsOf(list?.units ? (await savedList(list.id)).words : []);
  const { value: units = [] } = useLoaded(list?.id ?? "", load);
  const choose = (source: string) => {
    setTicked(null);
    onChoose({ source });
  };
  const add = async (kept: KeptList) => {
    const { id } = await saveList(kept);
    await refresh();
    choose(id);
    setIsAdding(false);
  };
  const start = () =>
    begin(choice, { level, list: list?.id, units: ticked?.map((at) => units[at]!.name) }).then(
      onBegun,
      complain,
    );
  return (
    <>
      <Button look="main" icon="play" onClick={start}>
        <span>
          {t("practice.start")}
          {IS_POCKET && <SizeOf part={computerOf(choice.language)} />}
        </span>
      </Button>
      {IS_POCKET && <Progress only={computerOf(choice.language)} />}
      <Chips label={t("practice.from")}>
        {CEFR_LEVELS.map((each) => (
          <Chip
            key={each}
            on={each === level}
            onClick={() => choose(each)}
          >
            {each}
          </Chip>
        ))}
        {lists.map(({ id, name }) => (
          <Chip key={id} on={id === list?.id} onClick={() => choose(id)}>
            <bdi>{name}</bdi>
          </Chip>
        ))}
        <Button look="chip" icon="plus" onClick={() => setIsAdding(true)}>{t("own")}</Button>
      </Chips>
      <UnitChips units={units} ticked={ticked} onChange={setTicked} />
      {isAdding && (
        <Sheet title={t("own")} onClose={() => setIsAdding(false)}>
          <AddList
            action={t("practice.these")}
            onList={(kept) => add(kept).catch(complain)}
            onCancel={() => setIsAdding(false)}
          />
        </Sheet>
      )}
    </>
  );
}
