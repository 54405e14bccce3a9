// The deck, a saved list or a new one, which gets the same preview as it does in a room.

import { useState } from "preact/hooks";
import { useHost } from "../../features/keys/useHost.ts";
import { savedList, type Source } from "../../features/lists/api.ts";
import { ListInput } from "../../features/lists/ListInput.tsx";
import { Preview } from "../../features/lists/Preview.tsx";
import { UnitChips } from "../../features/lists/Units.tsx";
import type { KeptList, ListWord, UnitView } from "../../protocol.ts";
import { t } from "../../text/t.ts";
import { Button } from "../../ui/Button.tsx";
import { Chip, Chips } from "../../ui/Choices.tsx";
import { complain } from "../../ui/Toast.tsx";

function unitsOf(words: ListWord[]): UnitView[] {
  const counts = new Map<string, number>();
  for (const name of words.flatMap((entry) => entry.groups ?? [])) {
    counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  return [...counts].map(([name, words]) => ({ name, words }));
}

/** `words` is undefined for the deck. While there is a `preview`, it takes the whole sheet. */
export function useWordsToPrint() {
  const [view] = useHost();
  const [isAdding, setIsAdding] = useState(false);
  const [source, setSource] = useState<Source>();
  const [added, setAdded] = useState<KeptList>();
  const [chosen, setChosen] = useState<{ id: string; list: KeptList }>();
  const [ticked, setTicked] = useState<number[] | null>(null);
  const choose = (id: string, list?: KeptList) => {
    setChosen(list && { id, list });
    setTicked(null);
  };
  const close = () => {
    setIsAdding(false);
    setSource(undefined);
  };
  const add = (list: KeptList) => {
    setAdded(list);
    choose("", list);
    close();
  };
  const units = unitsOf(chosen?.list.words ?? []), names = ticked?.map((at) => units[at]!.name);
  const words = chosen?.list.words
    .filter(({ groups }) => !names || groups?.some((name) => names.includes(name)));
  const preview = isAdding && (
    <>
      <ListInput source={source} onSource={setSource} />
      {source
        ? (
          <Preview
            key={source.name}
            source={source}
            isCoveredAtFirst={false}
            action={t("print.these")}
            onUse={add}
            onCancel={close}
          />
        )
        : <Button look="quiet" onClick={close}>{t("cancel")}</Button>}
    </>
  );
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
