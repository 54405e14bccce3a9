// The cells that the host has corrected in the preview.

import type { ListWord, Reading, ShownRow } from "../../protocol.ts";

/** By a row's place in the grid, and then by column, so that they outlast a change of columns. */
export type Corrections = Record<number, Record<number, string>>;

/** What a row's card says now. For a row that made none, it is what the row's cells say. */
export function cardAt(reading: Reading, corrections: Corrections, row: ShownRow): ListWord {
  const card = row.card === null ? undefined : reading.words[row.card];
  const text = (column: number | null, read?: string) =>
    corrections[row.place]?.[column ?? 0] ??
      (card ? read : row.cells[reading.columns.findIndex(({ number }) => number === column)]) ?? "";
  const { words, meanings } = reading.chosen;
  return { word: text(words, card?.word), meaning: text(meanings, card?.meaning) };
}

export function withCard(
  corrections: Corrections,
  { chosen }: Reading,
  place: number,
  { word, meaning = "" }: ListWord,
): Corrections {
  const cells = { ...corrections[place], [chosen.words!]: word, [chosen.meanings ?? 0]: meaning };
  return { ...corrections, [place]: cells };
}

export function correctedWords(reading: Reading, corrections: Corrections): ListWord[] {
  const words = [...reading.words];
  let groups: string[] | undefined;
  for (const row of reading.rows) {
    // A row that had made no card joins the unit of the card above it.
    groups = row.card === null ? groups : reading.words[row.card]!.groups;
    if (row.kind === "card" && corrections[row.place]) {
      words[row.card ?? words.length] = { ...cardAt(reading, corrections, row), groups };
    }
  }
  return words.filter(({ word }) => word);
}
