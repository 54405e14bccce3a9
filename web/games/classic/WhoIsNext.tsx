import { list, t, teamName } from "../../text/t.ts";
import { useAlias } from "./state.ts";

export function WhoIsNext() {
  const { game, nameOf, isSmall, isLastRound } = useAlias();
  if (isSmall) return null;
  const index = game.pawns.findIndex((pawn) => pawn.team === game.turn.team);
  const home = game.pawns.filter((pawn) => pawn.position === game.finish);
  if (home.length && !isLastRound) {
    return (
      <p class="alarm">
        {t("turn.lastRound", {
          n: home.length,
          teams: list(home.map((pawn) => teamName(pawn.team))),
        })}
      </p>
    );
  }
  const following = [
    ...game.pawns.slice(index + 1),
    ...game.pawns.slice(0, isLastRound ? 0 : index),
  ];
  const next = following.find((pawn) => pawn.next_explainer && !home.includes(pawn));
  if (!next) return null;
  const names = { team: teamName(next.team), name: nameOf(next.next_explainer) };
  return <p class="hint next">{t(next.owed_stealing ? "turn.owed" : "turn.next", names)}</p>;
}
