// The Hat as this device sees it.

import { turnOf, type TurnState } from "../../features/turns/state.ts";
import type { FishbowlActions, FishbowlHouseRules, FishbowlView } from "../../protocol.ts";
import type { Piece } from "../../room/game.ts";
import { type RoomState, useRoomState } from "../../room/state.ts";
import { list, t, teamName } from "../../text/t.ts";

export interface HatState extends TurnState<FishbowlView, FishbowlActions> {
  rules: FishbowlHouseRules;
  /** How the words are put across in this round. */
  kind: FishbowlView["rounds"][number];
  /** The round's number and name. */
  roundTitle: string;
  /** What the turn has earned so far. */
  points: number;
}

export const useHat = (): HatState => hatOf(useRoomState());

export function hatOf(state: RoomState): HatState {
  const turn = turnOf<FishbowlView, FishbowlActions>(state), { game } = turn;
  const kind = game.rounds[game.round - 1]!;
  return {
    ...turn,
    rules: state.room.settings.fishbowl,
    kind,
    roundTitle: t("round", { n: game.round, kind: t(`round.${kind}`) }),
    points: game.turn.cards.filter((card) => card.guessed).length,
  };
}

export function piecesOf({ game, room }: RoomState): Piece[] {
  const { teams, turn, phase } = game as FishbowlView;
  return teams.map(({ team, points }) => ({
    id: team,
    colour: room.colours[team]!,
    name: teamName(team),
    players: list(room.players.flatMap((player) => player.team === team ? player.name : [])),
    position: points,
    isActive: team === turn.team && phase !== "finished",
  }));
}
