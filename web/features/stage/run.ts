import type { Word } from "./act.ts";

/** How many of the latest words were guessed in a row. */
export function runOf(words: Pick<Word, "mark">[]): number {
  return words.length - 1 - words.map(({ mark }) => mark === "correct").lastIndexOf(false);
}
