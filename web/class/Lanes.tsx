import type { TableView } from "../protocol.ts";
import { Pawn, PAWN_COLOURS } from "../table/Pawn.tsx";
import { list, t, teamName } from "../text/t.ts";

/** One table's race: a lane for each pawn, and its news. */
export function Lanes({ game, table }: { game: string; table: TableView }) {
  const { phase, finish, winners, names } = table;
  const nameFor = (pawn: string) =>
    game === "together" ? t("small.everyone") : names[pawn] ?? teamName(pawn);
  const news = phase !== "finished"
    ? table.short ? t("class.short") : table.paused && t("pause.title")
    : !table.stopped &&
      (game === "together"
        ? t(winners.length ? "small.won" : "small.lost")
        : t("winner.title", { n: winners.length, teams: list(winners.map(nameFor)) }));
  return (
    <>
      {Object.entries(table.positions).map(([pawn, at], index) => {
        const own = game === "together" ? "green" : PAWN_COLOURS[index % PAWN_COLOURS.length]!;
        const colour = game === "classic" ? pawn : own;
        const isOwn = pawn in names;
        const label = t("board.pawn", { team: nameFor(pawn), n: at });
        return (
          <div
            key={pawn}
            class="lane"
            data-team={colour}
            role="img"
            aria-label={label}
            title={label}
          >
            {isOwn && <bdi>{names[pawn]}</bdi>}
            <span style={{ width: `${(isOwn ? 55 : 100) * at / finish}%` }} />
            <Pawn team={colour} />
            <b>{at}</b>
          </div>
        );
      })}
      {news && <p class="news">{news}</p>}
    </>
  );
}
