// How long a game will take. A rule of thumb: docs/small-groups.md gives its guesses.

import type { Settings } from "../protocol.ts";

const SECONDS_A_STEP = 12, BETWEEN_TURNS = 30, A_DICE_WORD = 35;
// Somebody is luckier than the rest, and gets there first.
const LEADERS_SHARE = 0.8;

export function minutesFor(settings: Settings, players: number): number {
  const { game, teams, classic: { finish, turn_seconds, turns }, dice, minutes } = settings;
  const seats = Math.max(3, players), own = finish * SECONDS_A_STEP / turn_seconds;
  const turnsInAll = game === "together"
    ? Math.min(turns, Math.ceil(own))
    : Math.ceil(own * LEADERS_SHARE * (game === "pairs" ? seats / 2 : teams));
  const seconds = game === "dice"
    ? dice.finish * LEADERS_SHARE * seats / 2 * A_DICE_WORD
    : turnsInAll * (turn_seconds + BETWEEN_TURNS);
  const rough = seconds < 600 ? Math.ceil(seconds / 60) : 5 * Math.round(seconds / 300);
  return Math.min(rough, minutes ?? rough);
}
