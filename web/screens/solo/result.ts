const SQUARES = ["⬛", "🟧", "🟨", "🟩"];

/** A row for the words that were guessed and one for those explained. It names no word. */
export function squares(points: number[]): string {
  const half = points.length / 2;
  return [points.slice(0, half), points.slice(half)]
    .map((row) => row.map((each) => SQUARES[each]).join(""))
    .join("\n");
}
