// The game of Alias as this device sees it.

import { pawnName } from "../../features/board/pawns.ts";
import { turnOf, type TurnState } from "../../features/turns/state.ts";
import type { ClassicActions, ClassicHouseRules, ClassicView } from "../../protocol.ts";
import type { Piece } from "../../room/game.ts";
import { type RoomState, useRoomState } from "../../room/state.ts";
import { list, t } from "../../text/t.ts";
import { type Variant, variantOf } from "./variant.ts";

export interface AliasState extends TurnState<ClassicView, ClassicActions> {
  rules: ClassicHouseRules;
  variant: Variant;
  /** Who may guess now, in a line. */
  guessing: string;
  pawnName(pawn: string): string;
}

export function piecesOf(state: RoomState): Piece[] {
  const { game, room, facts, colourOf, pawnName } = aliasOf(state), { turn } = game;
  const isOwn = !(facts.inTeams || facts.sharedPawn);
  // A player's own pawn leaves with them, unless it has won.
  const pawns = game.pawns
    .filter(({ team, next_explainer }) => !isOwn || next_explainer || game.winners.includes(team));
  return pawns.map(({ team, position }) => ({
    id: team,
    colour: colourOf(team),
    name: pawnName(team),
    players: isOwn
      ? undefined
      : list(room.players.flatMap((p) => state.pawnOf(p) === team ? p.name : [])),
    position,
    isActive: (team === turn.team || team === turn.partner) && game.phase !== "finished",
  }));
}

export const useAlias = (): AliasState => aliasOf(useRoomState());

export function aliasOf(state: RoomState): AliasState {
  const turn = turnOf<ClassicView, ClassicActions>(state);
  return {
    ...turn,
    rules: state.room.settings.classic,
    guessing: t("small.guessing", { names: list(turn.game.guessers.map(state.nameOf)) }),
    variant: variantOf(state),
    pawnName: (pawn) => pawnName(state.room.settings.game, pawn, state.nameOf),
  };
}
