// The game of Alias Dice as this device sees it.

import type { DiceActions, DiceHouseRules, DiceView, TalkLine } from "../../protocol.ts";
import type { Piece } from "../../room/game.ts";
import { type RoomState, useRoomState } from "../../room/state.ts";
import type { OnRefusal } from "../../transport/RoomConnection.ts";
import { useMedia } from "../../ui/hooks.ts";

export interface DiceState extends RoomState {
  game: DiceView;
  rules: DiceHouseRules;
  pieces: Piece[];
  /** This device holds the explainer's seat. */
  explains: boolean;
  /** Clues and guesses about a word are being typed. */
  isTyping: boolean;
  /** It holds several seats. */
  isShared: boolean;
  /** It is shared, and large enough to lie on the table between its players, who play aloud. */
  isTablet: boolean;
  act<Do extends keyof DiceActions>(
    does: Do,
    fields: DiceActions[Do],
    onRefusal?: OnRefusal,
    took?: number,
  ): Promise<boolean>;
}

export function piecesOf({ game, room, nameOf }: RoomState): Piece[] {
  const { pawns, explainer } = game as DiceView;
  return pawns.map(({ player, position }) => ({
    id: player,
    position,
    colour: room.colours[player]!,
    name: nameOf(player),
    isActive: player === explainer,
  }));
}

export function useDice(): DiceState {
  const state = useRoomState();
  const game = state.game as DiceView;
  const mine = state.mine.filter((player) => !player.benched), isShared = mine.length > 1;
  const isLarge = useMedia("(min-width: 34rem) and (min-height: 34rem)");
  const { typed, room: { settings: { dice } } } = state;
  const isTyping = typed && game.talk !== null && !state.pause;
  return {
    ...state,
    mine,
    game,
    // The referee can't judge a word that it hasn't been told.
    rules: { ...dice, check_words: dice.check_words || typed },
    isTyping,
    pieces: piecesOf(state),
    explains: game.explainer !== null && state.you.players.includes(game.explainer),
    isShared,
    isTablet: isShared && isLarge && !typed,
    act: (does, fields, onRefusal, took) =>
      state.send(
        { type: "play", about: state.moment, do: does, fields: { ...fields }, took },
        onRefusal,
      ),
  };
}

export function endedWords({ game }: RoomState): string[] {
  const { last } = game as DiceView;
  const word = last?.written ?? last?.word;
  return word ? [word] : [];
}

export const lastTalk = ({ game }: RoomState): TalkLine[] => (game as DiceView).last?.talk ?? [];
