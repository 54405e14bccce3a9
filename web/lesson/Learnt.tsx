// The last lesson's words, to take home.

import { useEffect, useState } from "preact/hooks";
import { askRoom } from "../app/api.ts";
import type { LessonWord } from "../protocol.ts";
import { useHere } from "../room/here.ts";
import { LanguageSelect } from "../text/LanguageSelect.tsx";
import { language, t } from "../text/t.ts";
import { Button } from "../ui/Button.tsx";
import { Downloads } from "../ui/Downloads.tsx";
import { Icon } from "../ui/Icon.tsx";

export function LearntButton() {
  const { room, show } = useHere();
  return room.learnt
    ? <Button icon="book" onClick={() => show("learnt")}>{t("learnt")}</Button>
    : null;
}

export function Learnt() {
  const { room, you, mine, send } = useHere();
  const [code, setCode] = useState(
    // A teacher's own language is often the cards', in which there is nothing to translate.
    [mine[0]?.language, language(), ...room.players.map((player) => player.language)]
      .find((code) => code && code !== room.settings.language) ?? language(),
  );
  const [words, setWords] = useState<LessonWord[]>([]);
  const [problem, setProblem] = useState("");
  useEffect(() => {
    let isLatest = true;
    askRoom<LessonWord[]>(room.code, `lesson?language=${code}`).then(
      (words) => isLatest && setWords(words),
      ({ message }) => setProblem(message),
    );
    return () => void (isLatest = false);
  }, [code, room.learnt, room.missed]);
  return (
    <>
      {you.host && room.missed > 0 && (
        <Button
          look="main"
          icon="play"
          onClick={() => send({ type: "start", missed: true })}
        >
          {t("learnt.again", { n: room.missed })}
        </Button>
      )}
      {words.length > 0 && (
        <Downloads
          name={`alias-${room.settings.language}-${code}`}
          get={(format) => askRoom(room.code, `lesson?language=${code}&format=${format}`)}
        />
      )}
      <LanguageSelect label={t("learnt.language")} value={code} onChange={setCode} />
      {problem && <p class="problem" role="alert">{problem}</p>}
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
    </>
  );
}
