// What a pawn is called. The server says which colour it has.

import { GAME_FACTS, type GameName } from "../../protocol.ts";
import { t, teamName } from "../../text/t.ts";

export function pawnName(game: GameName, pawn: string, nameOf: (player: string) => string): string {
  const { inTeams, sharedPawn } = GAME_FACTS[game];
  return inTeams ? teamName(pawn) : sharedPawn ? t("small.everyone") : nameOf(pawn);
}
