import { Objection } from "../../features/chat/Transcript.tsx";
import { Meaning } from "../../features/lesson/Meaning.tsx";
import type { ClassicCardView } from "../../protocol.ts";
import { list, t, teamName } from "../../text/t.ts";
import { useAlias } from "./state.ts";

/** How a word ended, in a sentence. */
export function Outcome({ card: { word, mark, team, talk } }: { card: ClassicCardView }) {
  const { room, nameOf, isSmall, game } = useAlias();
  const guesser = room.players.find(({ id }) => id === talk.find((line) => line.correct)?.by);
  const name = guesser && (isSmall || guesser.team === team)
    ? nameOf(guesser.id)
    : isSmall
    ? list(game.guessers.map(nameOf))
    : teamName(team ?? "");
  return (
    <>
      {t(mark === "correct" ? "talk.got" : `talk.${mark ?? "skip"}`, { name, word: word ?? "" })}
      {" "}
      <Meaning word={word} /> <Objection lines={talk} />
    </>
  );
}
