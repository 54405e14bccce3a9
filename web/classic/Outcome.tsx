import { Meaning } from "../lesson/Meaning.tsx";
import type { ClassicCardView } from "../protocol.ts";
import { Objection } from "../talk/Transcript.tsx";
import { list, t, teamName } from "../text/t.ts";
import { useTable } from "./table.ts";

/** How a word ended, in a sentence. */
export function Outcome({ card: { word, mark, team, talk } }: { card: ClassicCardView }) {
  const { room, nameOf, isSmall, game } = useTable();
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
