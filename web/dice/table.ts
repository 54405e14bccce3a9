// The game of Alias Dice as this device sees it.

import type { DiceActions, DiceHouseRules, DiceView, Line, PlayerView } from "../protocol.ts";
import { type Here, inPlay, useHere } from "../room/here.ts";
import type { OnRefusal } from "../room/line.ts";
import type { Piece } from "../table/Board.tsx";
import { PAWN_COLOURS } from "../table/Pawn.tsx";
import { useMedia } from "../ui/hooks.ts";

export interface Table extends Here {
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

/** In the lobby, the colour that the player will get: they go in the order of arrival. */
export function pawnOf(player: PlayerView, { room, game }: Here): { colour: string } {
  const pawn = (game as DiceView | null)?.pawns.find((pawn) => pawn.player === player.id);
  const number = pawn?.colour ?? inPlay(room).indexOf(player);
  return { colour: PAWN_COLOURS[number % PAWN_COLOURS.length]! };
}

export function piecesOf({ game, nameOf }: Here): Piece[] {
  const { pawns, explainer } = game as DiceView;
  return pawns.map(({ player, colour, position }) => ({
    id: player,
    position,
    colour: PAWN_COLOURS[colour]!,
    name: nameOf(player),
    isActive: player === explainer,
  }));
}

export function useTable(): Table {
  const here = useHere();
  const game = here.game as DiceView;
  const mine = here.mine.filter((player) => !player.benched), isShared = mine.length > 1;
  const isLarge = useMedia("(min-width: 34rem) and (min-height: 34rem)");
  const { typed, room: { settings: { dice } } } = here;
  const isTyping = typed && game.talk !== null && !here.pause;
  return {
    ...here,
    mine,
    game,
    // The referee can't judge a word that it hasn't been told.
    rules: { ...dice, check_words: dice.check_words || typed },
    isTyping,
    pieces: piecesOf(here),
    explains: game.explainer !== null && here.you.players.includes(game.explainer),
    isShared,
    isTablet: isShared && isLarge && !typed,
    act: (does, fields, onRefusal, took) =>
      here.send(
        { type: "play", about: here.moment, do: does, fields: { ...fields }, took },
        onRefusal,
      ),
  };
}

export function endedWords({ game }: Here): string[] {
  const { last } = game as DiceView;
  const word = last?.written ?? last?.word;
  return word ? [word] : [];
}

export const lastTalk = ({ game }: Here): Line[] => (game as DiceView).last?.talk ?? [];
