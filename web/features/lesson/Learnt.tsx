// The lessons' words, to take home.

import { useState } from "preact/hooks";
import { go } from "../../device/route.ts";
import type { LessonWord } from "../../protocol.ts";
import { useRoomState } from "../../room/state.ts";
import { language, t } from "../../text/t.ts";
import { askRoom } from "../../transport/api.ts";
import { Button } from "../../ui/Button.tsx";
import { Downloads } from "../../ui/Downloads.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { LanguageSelect } from "../../ui/LanguageSelect.tsx";
import { DiscardResult, ResultChoice, useAboutResults, useResults } from "./Results.tsx";

export function Learnt() {
  const { room, you, mine, isClass, send } = useRoomState();
  const [code, setCode] = useState(
    // A teacher's own language is often the cards', in which there is nothing to translate.
    [mine[0]?.language, language(), ...room.players.map((player) => player.language)]
      .find((code) => code && code !== room.settings.language) ?? language(),
  );
  const results = useResults("all"), path = `lesson?language=${code}&`;
  const words = useAboutResults<LessonWord[]>(results, path);
  if (!results || !words) return <p class="loading" role="status">{t("loading")}</p>;
  return (
    <>
      {you.host && !isClass && room.missed > 0 && (
        <Button
          look="main"
          icon="play"
          onClick={() => send({ type: "start", missed: true })}
        >
          {t("learnt.again", { n: room.missed })}
        </Button>
      )}
      {mine.length > 0 && words.some(({ missed }) => missed) && (
        <Button
          icon="book"
          onClick={() => go(`./?practice=${room.settings.language}`)}
        >
          {t("learnt.practise")}
        </Button>
      )}
      {words.length > 0 && (
        <Downloads
          name={`alias-${room.settings.language}-${code}`}
          get={(format) => askRoom(room.code, `${path}game=${results.choice}&format=${format}`)}
        />
      )}
      {(room.settings.deck || !room.own_list?.meanings) && (
        <LanguageSelect label={t("learnt.language")} value={code} onChange={setCode} />
      )}
      <ResultChoice {...results} />
      {!words.length && <p class="hint">{t("results.none")}</p>}
      <ul class="learnt" translate={false}>
        {words.map(({ word, meanings, missed }) => (
          <li key={word} class={missed ? "missed" : ""}>
            <span role="img" aria-label={t(missed ? "learnt.missed" : "card.correct")}>
              <Icon name={missed ? "mistake" : "correct"} />
            </span>
            <b lang={room.settings.language}>
              <bdi>{word}</bdi>
            </b>
            <bdi>{meanings.join(", ")}</bdi>
          </li>
        ))}
      </ul>
      <DiscardResult {...results} />
    </>
  );
}
