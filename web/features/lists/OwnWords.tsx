// The host's sheet for a list of their own, and the hat.

import { useEffect, useState } from "preact/hooks";
import { GAME_FACTS, type KeptList } from "../../protocol.ts";
import { useRoomState } from "../../room/state.ts";
import { t } from "../../text/t.ts";
import { Button } from "../../ui/Button.tsx";
import { Switch } from "../../ui/Choices.tsx";
import { complain, toast } from "../../ui/Toast.tsx";
import { saveList } from "../keys/api.ts";
import { SavedListRow } from "../keys/SavedListRow.tsx";
import { useHost } from "../keys/useHost.ts";
import { offeredLists, savedList, type Source } from "./api.ts";
import { ListInput } from "./ListInput.tsx";
import { Preview } from "./Preview.tsx";
import { Units } from "./Units.tsx";
import { usePlayList } from "./usePlayList.ts";

export function OwnWords() {
  const { room: { settings, own_list, words_in_play }, isClass, send, show } = useRoomState();
  const [source, setSource] = useState<Source>();
  const [view, refresh] = useHost(), kept = view?.lists ?? [];
  const [offered, setOffered] = useState<string[]>([]);
  useEffect(() => void offeredLists().then(setOffered, () => {}), []);
  const change = (changes: Partial<typeof settings>) => send({ type: "configure", changes });
  const playKept = usePlayList();
  const play = async (list: KeptList, id?: string) => {
    if (!await playKept(list, id)) return;
    setSource(undefined);
    refresh();
  };
  const keepAndPlay = async (list: KeptList) => {
    const notKept = ({ message }: Error) => void toast(`${t("own.notKept")} ${message}`);
    await play(list, (await saveList(list).catch(notKept))?.id);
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
      {!source && <Units />}
      {!source && (
        <div class="menu">
          {(own_list || settings.hat) && (
            <Switch
              label={t("own.mix")}
              on={settings.deck}
              onChange={(deck) => change({ deck })}
            />
          )}
          {(settings.hat || !GAME_FACTS[settings.game].hasHat) && (
            <Switch
              label={t("hat.switch")}
              on={settings.hat}
              onChange={(hat) => change({ hat })}
            />
          )}
        </div>
      )}
      <ListInput source={source} onSource={setSource} />
      {source
        ? (
          <Preview
            key={source.name}
            source={source}
            isCoveredAtFirst={!isClass}
            action={t("own.play")}
            onUse={keepAndPlay}
            onCancel={() => setSource(undefined)}
          />
        )
        : (
          <>
            {kept.length > 0 && <h3>{t("own.kept")}</h3>}
            {kept.map((list) => (
              <SavedListRow
                key={list.id}
                list={list}
                onPlay={() => savedList(list.id).then((whole) => play(whole, list.id), complain)}
                onGone={refresh}
              />
            ))}
            {offered.length > 0 && <h3>{t("own.offered")}</h3>}
            {offered.map((name) => (
              <Button
                key={name}
                look="row"
                icon="play"
                onClick={() => setSource({ name })}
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
