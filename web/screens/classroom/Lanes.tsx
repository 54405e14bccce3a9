import { Pawn } from "../../features/board/Pawn.tsx";
import { pawnName } from "../../features/board/pawns.ts";
import { GAMES } from "../../games/all.ts";
import type { GameName, TableView } from "../../protocol.ts";
import { list, t } from "../../text/t.ts";

/** One table's race: a lane for each pawn, and its news. */
export function Lanes({ game, table }: { game: GameName; table: TableView }) {
  const { phase, finish, winners, names } = table;
  const nameFor = (pawn: string) => pawnName(game, pawn, (id) => names[id] ?? t("someone"));
  const news = phase !== "finished"
    ? table.short ? t("class.short") : table.paused && t("pause.title")
    : !table.stopped &&
      (GAMES[game].verdict?.(winners.length > 0) ??
        t("winner.title", { n: winners.length, teams: list(winners.map(nameFor)) }));
  return (
    <>
      {Object.entries(table.positions).map(([pawn, at]) => {
        const colour = table.colours[pawn]!;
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
