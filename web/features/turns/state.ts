// What this device knows of a game in which one player at a time explains against a timer.

import type { PlayerView } from "../../protocol.ts";
import { type RoomState, useRoomState } from "../../room/state.ts";
import { teamName } from "../../text/t.ts";
import type { OnRefusal } from "../../transport/RoomConnection.ts";

interface Side {
  team: string;
  explainer: string | null;
}

/** What the views of all such games have. */
export interface TurnsView {
  phase: string;
  turns_begun: number;
  turn: Side & { challengers: string[]; stealing?: boolean };
  guessers: string[];
  /** The explainer has nobody to guess. */
  short: boolean;
  undo: string | null;
  undoers: string[];
  reopen: string | null;
}

interface TurnsActions {
  challenge: object;
  confirm: object;
  hand_over: { to: string };
  pass: object;
  reopen: object;
  undo: object;
}

export interface TurnState<View = TurnsView, Actions = TurnsActions>
  extends Omit<RoomState, "game"> {
  game: View;
  /** The names of the team in turn and its explainer, ready for the catalogue's blanks. */
  names: { team: string; name: string };
  /** There are no teams to name. */
  isSmall: boolean;
  /** Those on this device who may guess now. */
  guessers: PlayerView[];
  colourOf(pawn: string): string;
  /** Whose turn it was: the team's, or the explainer's. */
  sideName(turn: Side): string;
  /** This device holds the explainer's seat. */
  explains: boolean;
  /** It holds several seats, so nobody is "you". */
  isShared: boolean;
  /** It may confirm, hand over and pass. */
  isInCharge: boolean;
  /** Acts as `by`; by default as the explainer if that seat is here, or else as the host. */
  act<Do extends keyof Actions & string>(
    does: Do,
    fields?: Omit<Actions[Do], "by">,
    by?: string | null,
    onRefusal?: OnRefusal,
  ): Promise<boolean>;
}

export const useTurn = (): TurnState => turnOf(useRoomState());

export function turnOf<View extends TurnsView, Actions>(
  state: RoomState,
): TurnState<View, Actions> {
  const game = state.game as unknown as View;
  const { explainer } = game.turn, isSmall = !state.facts.inTeams;
  const sideName = (turn: Side) => isSmall ? state.nameOf(turn.explainer) : teamName(turn.team);
  const explains = explainer !== null && state.you.players.includes(explainer);
  return {
    ...state,
    mine: state.mine.filter((player) => !player.benched),
    game,
    isSmall,
    sideName,
    guessers: state.mine.filter(({ id }) => game.guessers.includes(id)),
    colourOf: (pawn) => state.room.colours[pawn]!,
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
