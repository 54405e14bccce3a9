import type { ComponentChildren } from "preact";
import { LearntButton } from "../lesson/Learnt.tsx";
import { COLOURS } from "../protocol.ts";
import { useHere } from "../room/here.ts";
import { list, t, tOr } from "../text/t.ts";
import { Button } from "../ui/Button.tsx";
import type { Piece } from "./Board.tsx";
import { Pawn } from "./Pawn.tsx";

const CONFETTI = Array.from({ length: 36 }, (_, index) => index);

interface Props {
  winners: Piece[];
  /** The players, where the winners are teams. */
  players?: string[];
  /** For a game that isn't won against anyone. */
  title?: string;
  result?: ComponentChildren;
  /** The last words, and the way to take the win back. */
  children?: ComponentChildren;
}

export function Winner({ winners, players, title, result, children }: Props) {
  const { room, you, isScreen, send } = useHere();
  return (
    <>
      <div class="confetti" aria-hidden="true">
        {winners.length > 0 && CONFETTI.map((piece) => (
          <i
            key={piece}
            data-team={COLOURS[piece % COLOURS.length]}
            style={{ left: `${piece * 61 % 100}%`, animationDelay: `${piece * 37 % 25 / 10}s` }}
          />
        ))}
      </div>
      <section class="paper notice winner">
        {winners.length > 0 && (
          <div class="podium">
            {winners.map(({ colour }) => <Pawn key={colour} team={colour} />)}
          </div>
        )}
        <h1>
          {title ?? t("winner.title", {
            n: Math.max(1, winners.length),
            teams: list(winners.map(({ name }) => name)) || t("someone"),
          })}
        </h1>
        {players && <p>{list(players)}</p>}
        {result}
      </section>
      <footer class="actions">
        {children}
        {!isScreen && <LearntButton />}
        {you.host && <Button onClick={() => send({ type: "end" })}>{t("winner.lobby")}</Button>}
        {you.host && !room.unready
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
