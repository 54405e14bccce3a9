// The deck, a saved list or a new one, which gets the same preview as it does in a room.

import { useState } from "preact/hooks";
import { useHost } from "../../features/keys/useHost.ts";
import { AddList } from "../../features/lists/AddList.tsx";
import { savedList } from "../../features/lists/api.ts";
import { UnitChips, unitsOf } from "../../features/lists/Units.tsx";
import type { KeptList } from "../../protocol.ts";
import { t } from "../../text/t.ts";
import { Button } from "../../ui/Button.tsx";
import { Chip, Chips } from "../../ui/Choices.tsx";
import { complain } from "../../ui/Toast.tsx";

/** `words` is undefined for the deck. While there is a `preview`, it takes the whole sheet. */
export function useWordsToPrint() {
  const [view] = useHost();
  const [isAdding, setIsAdding] = useState(false);
  const [added, setAdded] = useState<KeptList>();
  const [chosen, setChosen] = useState<{ id: string; list: KeptList }>();
  const [ticked, setTicked] = useState<number[] | null>(null);
  const choose = (id: string, list?: KeptList) => {
    setChosen(list && { id, list });
    setTicked(null);
  };
  const close = () => setIsAdding(false);
  const add = (list: KeptList) => {
    setAdded(list);
    choose("", list);
    close();
  };
  const units = unitsOf(chosen?.list.words ?? []), names = ticked?.map((at) => units[at]!.name);
  const words = chosen?.list.words
    .filter(({ groups }) => !names || groups?.some((name) => names.includes(name)));
  const preview = isAdding && <AddList action={t("print.these")} onList={add} onCancel={close} />;
  const choice = (
    <>
      <Chips label={t("settings.wordsTitle")}>
        <Chip on={!chosen} onClick={() => choose("")}>{t("print.deck")}</Chip>
        {added && (
          <Chip on={chosen?.list === added} onClick={() => choose("", added)}>
            <bdi>{added.name}</bdi>
          </Chip>
        )}
        {view?.lists.map(({ id, name }) => (
          <Chip
            key={id}
            on={id === chosen?.id}
            onClick={() => savedList(id).then((list) => choose(id, list), complain)}
          >
            <bdi>{name}</bdi>
          </Chip>
        ))}
        <Button look="chip" icon="plus" onClick={() => setIsAdding(true)}>{t("own")}</Button>
      </Chips>
      <UnitChips units={units} ticked={ticked} onChange={setTicked} />
      {words && <p class="hint">{t("settings.words", { n: words.length })}</p>}
    </>
  );
  return { words, choice, preview };
}
