// What a game tells the shared screen about a turn or its review. games/acts.ts lists the games'.

import type { GameName, TalkLine, Timer } from "../../protocol.ts";
import type { RoomState } from "../../room/state.ts";

export interface Word {
  /** Null for one that is still secret. */
  word: string | null;
  mark: "correct" | "skip" | "mistake";
  /** What it earns. */
  steps: number;
  notes: string[];
  isDisputed: boolean;
  talk: TalkLine[];
}

export interface Act {
  is: "turn" | "reveal";
  colour: string;
  explainer: string | null;
  title: string;
  /** What the players should know now. */
  subtitle: string;
  /** While the sand runs, with its length. */
  clock?: { timer: Timer; total: number };
  /** Those that are out of play, the earliest first. */
  words: Word[];
  steps: number;
  /** Those who have called a mistake on the word in hand. */
  challengers: string[];
  /** Where the pawns would stand if the turn ended now. */
  landings: Record<string, number>;
  /** The far end of the track. */
  finish: number;
}

/** With no act, the game's own screen shows: its board, or its dice. */
export type Acts = Partial<Record<GameName, (state: RoomState) => Act | undefined>>;
