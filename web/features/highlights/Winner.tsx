import type { ComponentChildren } from "preact";
import { COLOURS } from "../../protocol.ts";
import type { Piece } from "../../room/game.ts";
import { useTakeovers } from "../../room/idle.ts";
import { useRoomState } from "../../room/state.ts";
import { list, t, tOr } from "../../text/t.ts";
import { Button } from "../../ui/Button.tsx";
import { useHasLasted, useMedia } from "../../ui/hooks.ts";
import { later } from "../../ui/later.tsx";
import { Pawn } from "../board/Pawn.tsx";
import { LearntButton } from "../lesson/LearntButton.tsx";

const CONFETTI = Array.from({ length: 36 }, (_, index) => index);
const CHEERING_MS = 6000;

const Recap = later("Recap");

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
  const { room, you, isScreen, visited, send, show } = useRoomState();
  const { start } = useTakeovers(), mayStart = you.host || start;
  const hasCheered = useHasLasted(true, CHEERING_MS), isWide = useMedia("(min-width: 56rem)");
  const heading = title ?? t("winner.title", {
    n: Math.max(1, winners.length),
    teams: list(winners.map(({ name }) => name)) || t("someone"),
  });
  const pawns = winners.map(({ colour }) => <Pawn key={colour} team={colour} />);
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
        {winners.length > 0 && <div class="podium">{pawns}</div>}
        <h1>{heading}</h1>
        {players && <p>{list(players)}</p>}
        {result}
      </section>
      {isScreen && isWide && hasCheered && (
        <section class="curtain">
          <h2>{pawns}{heading}</h2>
          <Recap />
        </section>
      )}
      <footer class="actions">
        {children}
        {!isScreen && <LearntButton />}
        <div class="winner-ways">
          {!(isScreen && isWide) && (
            <Button icon="chart" onClick={() => show("recap")}>{t("recap")}</Button>
          )}
          {you.host && !visited && (
            <Button onClick={() => send({ type: "end" })}>{t("winner.lobby")}</Button>
          )}
        </div>
        {visited
          ? null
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
