// The game of Alias as this device sees it.

import { pawnName } from "../../features/board/pawns.ts";
import type {
  ClassicActions,
  ClassicHouseRules,
  ClassicTurnView,
  ClassicView,
  PlayerView,
} from "../../protocol.ts";
import type { Piece } from "../../room/game.ts";
import { type RoomState, useRoomState } from "../../room/state.ts";
import { list, t, teamName } from "../../text/t.ts";
import type { OnRefusal } from "../../transport/RoomConnection.ts";
import { type Variant, variantOf } from "./variant.ts";

type Fields<Do extends keyof ClassicActions> = Omit<ClassicActions[Do], "by">;

export interface AliasState extends RoomState {
  game: ClassicView;
  rules: ClassicHouseRules;
  variant: Variant;
  /** The names of the team in turn and its explainer, ready for the catalogue's blanks. */
  names: { team: string; name: string };
  /** Together or Pairs, where there are no teams to name. */
  isSmall: boolean;
  /** Those on this device who may guess now. */
  guessers: PlayerView[];
  /** Who may guess now, in a line. */
  guessing: string;
  colourOf(pawn: string): string;
  pawnName(pawn: string): string;
  /** Whose turn it was: the team's, or the explainer's. */
  sideName(turn: ClassicTurnView): string;
  /** This device holds the explainer's seat. */
  explains: boolean;
  /** It holds several seats, so nobody is "you". */
  isShared: boolean;
  /** It may confirm, hand over and pass. */
  isInCharge: boolean;
  /** Acts as `by`; by default as the explainer if that seat is here, or else as the host. */
  act<Do extends keyof ClassicActions>(
    does: Do,
    fields?: Fields<Do>,
    by?: string | null,
    onRefusal?: OnRefusal,
  ): Promise<boolean>;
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
  const game = state.game as ClassicView;
  const { explainer } = game.turn, isSmall = !state.facts.inTeams;
  const sideName = (turn: ClassicTurnView) =>
    isSmall ? state.nameOf(turn.explainer) : teamName(turn.team);
  const explains = explainer !== null && state.you.players.includes(explainer);
  const mine = state.mine.filter((player) => !player.benched);
  return {
    ...state,
    mine,
    game,
    rules: state.room.settings.classic,
    isSmall,
    sideName,
    guessers: state.mine.filter(({ id }) => game.guessers.includes(id)),
    guessing: t("small.guessing", { names: list(game.guessers.map(state.nameOf)) }),
    variant: variantOf(state),
    colourOf: (pawn) => state.room.colours[pawn]!,
    pawnName: (pawn) => pawnName(state.room.settings.game, pawn, state.nameOf),
    names: { team: sideName(game.turn), name: state.nameOf(explainer) },
    explains,
    isShared: state.mine.length > 1,
    isInCharge: state.you.host || (explains && !state.pause),
    // Only the host can act in a pause.
    act(does, fields, by = explains && !state.pause ? explainer : null, onRefusal) {
      return state.send(
        { type: "play", about: state.moment, do: does, fields: { ...fields, by } },
        onRefusal,
      );
    },
  };
}
