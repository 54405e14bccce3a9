import { COLOURS } from "../protocol.ts";
import { Pawn } from "../table/Pawn.tsx";
import { list, t, teamName, tOr } from "../text/t.ts";
import { Button } from "../ui/Button.tsx";
import { LastRound } from "./parts.tsx";
import { useTable } from "./table.ts";
import { UndoButton } from "./TurnTools.tsx";

const CONFETTI = Array.from({ length: 36 }, (_, index) => index);

export function Winner() {
  const { game: { winners, winning_players }, room, you, send } = useTable();
  const players = room.players.filter((player) => winning_players.includes(player.id));
  return (
    <>
      <div class="confetti" aria-hidden="true">
        {CONFETTI.map((piece) => (
          <i
            key={piece}
            data-team={COLOURS[piece % COLOURS.length]}
            style={{ left: `${piece * 61 % 100}%`, animationDelay: `${piece * 37 % 25 / 10}s` }}
          />
        ))}
      </div>
      <section class="paper notice winner" data-team={winners[0]}>
        <div class="podium">{winners.map((team) => <Pawn key={team} team={team} />)}</div>
        <h1>{t("winner.title", { n: winners.length, teams: list(winners.map(teamName)) })}</h1>
        <p>{list(players.map((player) => player.name))}</p>
      </section>
      <LastRound />
      <footer class="actions">
        <UndoButton />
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
