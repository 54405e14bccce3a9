import { same } from "../../checks/same.ts";
import type { Reading, ShownRow } from "../../protocol.ts";
import { correctedWords, withCard } from "./corrections.ts";

const row = (place: number, card: number | null, kind = "card") =>
  ({ place, card, kind, cells: [] as string[] }) as ShownRow;

const reading = {
  words: [{ word: "gato", meaning: "cta", groups: ["Pets"] }],
  rows: [row(0, 0), row(1, null), row(2, null, "noise")],
  columns: [{ number: 1 }, { number: 2 }],
  chosen: { words: 1, meanings: 2 },
} as Reading;

Deno.test("a correction replaces a card or adds one, and goes with a row that is dropped", () => {
  const corrections = { 0: { 2: "cat" }, 1: { 1: "rata" }, 2: { 1: "pez" } };
  same(correctedWords(reading, corrections), [
    { word: "gato", meaning: "cat", groups: ["Pets"] },
    { word: "rata", meaning: "", groups: ["Pets"] },
  ]);
});

Deno.test("a correction follows its cell when the columns change places", () => {
  const corrections = withCard({}, reading, 0, { word: "gato", meaning: "cat" });
  const swapped = { ...reading, chosen: { ...reading.chosen, words: 2, meanings: 1 } };
  same(correctedWords(swapped, corrections), [{ word: "cat", meaning: "gato", groups: ["Pets"] }]);
});
