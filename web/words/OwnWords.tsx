// The host's sheet for a list of their own, and the hat.

import { useEffect, useState } from "preact/hooks";
import { download } from "../device/csv.ts";
import { forget, keep, type KeptList, keptLists } from "../device/kept.ts";
import { useHere } from "../room/here.ts";
import { t } from "../text/t.ts";
import { Button, IconButton } from "../ui/Button.tsx";
import { Switch } from "../ui/Choices.tsx";
import { Icon } from "../ui/Icon.tsx";
import { toast } from "../ui/Toast.tsx";
import { offeredLists, playList, type Source } from "./api.ts";
import { Preview } from "./Preview.tsx";

export function OwnWords() {
  const { room: { code, settings, own_list, words_in_play }, send, show } = useHere();
  const [source, setSource] = useState<Source>();
  const [pasted, setPasted] = useState("");
  const [kept, setKept] = useState<KeptList[]>([]);
  const [offered, setOffered] = useState<string[]>([]);
  const refresh = () => keptLists().then(setKept);
  useEffect(() => {
    refresh();
    offeredLists().then(setOffered, () => {});
  }, []);
  const change = (changes: Partial<typeof settings>) => send({ type: "configure", changes });
  const choose = (source?: Source, text = "") => {
    setSource(source);
    setPasted(text);
  };
  const play = async (list: KeptList, isNew = false) => {
    try {
      await playList(code, list);
    } catch (error) {
      return toast((error as Error).message);
    }
    // Whoever brings a list expects to play it, and can mix the deck in afterwards.
    if (!own_list && !settings.hat && list.words.length) change({ deck: false });
    if (isNew && !await keep(list)) toast(t("own.notKept"));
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
              <Kept
                key={list.name}
                list={list}
                onPlay={() => play(list)}
                onForget={() => forget(list.name).then(refresh)}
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

function Kept({ list, onPlay, onForget }: { list: KeptList; onPlay(): void; onForget(): void }) {
  const [isSure, setIsSure] = useState(false);
  const { name, words } = list;
  // The header is one that the game's own reader knows, in any language of the page.
  const save = () =>
    download(name, [
      ["word", "meaning"],
      ...words.map(({ word, meaning }) => [word, meaning ?? ""]),
    ]);
  return (
    <div class="listed">
      <Button look="row" icon="play" onClick={onPlay}>
        <span>
          <bdi>{name}</bdi>
          <small>{t("settings.words", { n: words.length })}</small>
        </span>
      </Button>
      {isSure
        ? <Button look="bad" onClick={onForget}>{t("own.forget.sure")}</Button>
        : <IconButton icon="download" label={t("own.export", { name })} onClick={save} />}
      <IconButton
        icon={isSure ? "undo" : "mistake"}
        label={isSure ? t("cancel") : t("own.forget", { name })}
        onClick={() => setIsSure(!isSure)}
      />
    </div>
  );
}
