// The host's sheet for a list of their own, and the hat.

import { useEffect, useState } from "preact/hooks";
import type { KeptList } from "../../protocol.ts";
import { useRoomState } from "../../room/state.ts";
import { t } from "../../text/t.ts";
import { Button } from "../../ui/Button.tsx";
import { Switch } from "../../ui/Choices.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { complain, toast } from "../../ui/Toast.tsx";
import { saveList } from "../keys/api.ts";
import { SavedListRow } from "../keys/SavedListRow.tsx";
import { useHost } from "../keys/useHost.ts";
import { offeredLists, playList, savedList, type Source } from "./api.ts";
import { Preview } from "./Preview.tsx";

export function OwnWords() {
  const { room: { code, settings, own_list, words_in_play }, send, show } = useRoomState();
  const [source, setSource] = useState<Source>();
  const [pasted, setPasted] = useState("");
  const [view, refresh] = useHost(), kept = view?.lists ?? [];
  const [offered, setOffered] = useState<string[]>([]);
  useEffect(() => void offeredLists().then(setOffered, () => {}), []);
  const change = (changes: Partial<typeof settings>) => send({ type: "configure", changes });
  const choose = (source?: Source, text = "") => {
    setSource(source);
    setPasted(text);
  };
  const play = async (list: KeptList, isNew = false) => {
    try {
      await playList(code, list);
    } catch (error) {
      return complain(error as Error);
    }
    // Whoever brings a list expects to play it, and can mix the deck in afterwards.
    if (!own_list && !settings.hat && list.words.length) change({ deck: false });
    if (isNew) await saveList(list).catch(({ message }) => toast(`${t("own.notKept")} ${message}`));
    choose();
    refresh();
  };
  const paste = (text: string) =>
    choose(text.trim() ? { name: t("own.pasted"), data: new Blob([text]) } : undefined, text);
  const pick = (input: HTMLInputElement) => {
    const [file] = input.files ?? [];
    if (file) choose({ name: file.name, data: file });
    // So that the same file can be picked again, once mended.
    input.value = "";
  };
  return (
    <>
      {own_list && !source && (
        <section class="paper listed">
          <p role="status">
            <b>
              <bdi>{own_list.name}</bdi>
            </b>
            <small>{t("settings.words", { n: own_list.words })}</small>
          </p>
          <Button onClick={() => play({ name: "", words: [] })}>{t("own.remove")}</Button>
        </section>
      )}
      {!source && (
        <div class="menu">
          {(own_list || settings.hat) && (
            <Switch
              label={t("own.mix")}
              on={settings.deck}
              onChange={(deck) => change({ deck })}
            />
          )}
          <Switch label={t("hat.switch")} on={settings.hat} onChange={(hat) => change({ hat })} />
        </div>
      )}
      <textarea
        dir="auto"
        rows={3}
        aria-label={t("own.paste")}
        placeholder={t("own.paste.how")}
        value={pasted}
        spellcheck={false}
        onInput={(event) => paste(event.currentTarget.value)}
      />
      <label class="button">
        <Icon name="plus" />
        {t("own.file")}
        <input type="file" class="unseen" onChange={(event) => pick(event.currentTarget)} />
      </label>
      {source
        ? (
          <Preview
            key={source.name}
            source={source}
            onPlay={(list) => play(list, Boolean(source.data))}
            onCancel={() => choose()}
          />
        )
        : (
          <>
            {kept.length > 0 && <h3>{t("own.kept")}</h3>}
            {kept.map((list) => (
              <SavedListRow
                key={list.id}
                list={list}
                onPlay={() => savedList(list.id).then(play, complain)}
                onGone={refresh}
              />
            ))}
            {offered.length > 0 && <h3>{t("own.offered")}</h3>}
            {offered.map((name) => (
              <Button
                key={name}
                look="row"
                icon="play"
                onClick={() => choose({ name })}
              >
                <bdi>{name}</bdi>
              </Button>
            ))}
            <p class="hint" role="status">{t("own.inPlay", { n: words_in_play })}</p>
            <Button look="main" onClick={() => show(null)}>{t("settings.done")}</Button>
          </>
        )}
    </>
  );
}
