// What confirming a review would do, in words.

import { signed, t, teamName } from "../../text/t.ts";
import type { AliasState } from "./state.ts";

export function movesOf({ game, isSmall, pawnName }: AliasState): { team: string; told: string }[] {
  const movers = game.pawns.filter((pawn) =>
    [game.turn.team, game.turn.partner].includes(pawn.team) || pawn.landing !== pawn.position
  );
  return movers.map(({ team, position, landing }) => {
    const steps = landing - position;
    const way = landing === game.finish
      ? "review.finish"
      : steps > 0
      ? "review.forward"
      : steps < 0
      ? "review.back"
      : "review.stays";
    const told = isSmall
      ? t("review.steps", { name: pawnName(team), steps: steps ? signed(steps) : "±0" })
      : t(way, { team: teamName(team), n: Math.abs(steps) });
    return { team, told };
  });
}

export function stealingOf({ game, rules }: AliasState): string | false {
  const key = rules.stealing === "at_once" ? "review.stealing" : "turn.owed";
  return game.earns_stealing && t(key, { team: teamName(game.turn.team) });
}
