// How long a game will take. It is a rule of thumb: docs/small-groups.md gives its guesses.

import type { Settings } from "../../protocol.ts";
import type { GameParts } from "../../room/state.ts";

/** Somebody is luckier than the rest, and reaches Finish after this share of the usual turns. */
export const LEADERS_SHARE = 0.8;

export function minutesFor(game: GameParts, settings: Settings, players: number): number {
  const seconds = game.seconds(settings, Math.max(3, players));
  const rough = seconds < 600 ? Math.ceil(seconds / 60) : 5 * Math.round(seconds / 300);
  return Math.min(rough, settings.minutes ?? rough);
}
