import type { ComponentChildren } from "preact";
import type { Piece } from "../../room/game.ts";
import { useTakeovers } from "../../room/idle.ts";
import { useRoomState } from "../../room/state.ts";
import { list, t, tOr } from "../../text/t.ts";
import { Button } from "../../ui/Button.tsx";
import { Pawn } from "../board/Pawn.tsx";
import { LearntButton } from "../lesson/LearntButton.tsx";
import { Confetti } from "./Confetti.tsx";
import { verdictOf } from "./places.ts";

interface Props {
  winners: Piece[];
  /** The players, where the winners are teams. */
  players?: string[];
  result?: ComponentChildren;
  /** The last words, and the way to take the win back. */
  children?: ComponentChildren;
}

export function Winner({ winners, players, result, children }: Props) {
  const state = useRoomState(), { room, you, isScreen, visited, send, show } = state;
  const { start } = useTakeovers(), mayStart = you.host || start;
  // The players' words are spent, and new ones are put in from the lobby.
  const refills = state.facts.hasHat && you.host && !visited;
  const pawns = winners.map(({ colour }) => <Pawn key={colour} team={colour} />);
  return (
    <>
      {winners.length > 0 && <Confetti />}
      <section class="paper notice winner">
        {winners.length > 0 && <div class="podium">{pawns}</div>}
        <h1>{verdictOf(state)}</h1>
        {players && <p>{list(players)}</p>}
        {result}
      </section>
      <footer class="actions">
        {children}
        {!isScreen && <LearntButton />}
        <div class="winner-ways">
          <Button icon="chart" onClick={() => show("recap")}>{t("recap")}</Button>
          {refills
            ? !room.unready && (
              <Button onClick={() => send({ type: "start" })}>{t("winner.dealt")}</Button>
            )
            : you.host && !visited && (
              <Button onClick={() => send({ type: "end" })}>{t("winner.lobby")}</Button>
            )}
        </div>
        {visited
          ? null
          : refills
          ? (
            <Button look="main" icon="hat" onClick={() => send({ type: "end" })}>
              {t("winner.refill")}
            </Button>
          )
          : mayStart && !room.unready
          ? (
            <Button look="main" icon="play" onClick={() => send({ type: "start" })}>
              {t("winner.rematch")}
            </Button>
          )
          : <p class="waiting">{tOr(`refusal.${room.unready}`, t("winner.wait"))}</p>}
      </footer>
    </>
  );
}
