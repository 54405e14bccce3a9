// A class's games by the week, in the teacher's own time zone.

/** When the Monday began of the week that has this time, or of one so many weeks later. */
export function weekOf(seconds: number, later = 0): number {
  const date = new Date(seconds * 1000), sinceMonday = (date.getDay() + 6) % 7;
  const monday = date.getDate() - sinceMonday + 7 * later;
  return new Date(date.getFullYear(), date.getMonth(), monday).getTime() / 1000;
}

/** Those that have a game, the oldest first. */
export const weeksOf = (games: { at: number }[]): number[] =>
  [...new Set(games.map(({ at }) => weekOf(at)))].sort((a, b) => a - b);
