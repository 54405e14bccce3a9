import { same } from "../../checks/same.ts";
import { diceOf, EMPTY, JOKER, withTap } from "./draft.ts";

const LETTERS = "tesatro";
const ALPHABET = "abcdefghijklmnopqrstuvwxyzä";
const tapping = (...dice: number[]) =>
  dice.reduce((draft, die) => withTap(draft, LETTERS, ALPHABET, die), EMPTY);

Deno.test("tapped dice spell the word, and of two alike the tapped one is used", () => {
  same(tapping(4, 1, 3).word, "tea");
  same(diceOf(tapping(4, 1, 3), LETTERS, ALPHABET), [4, 1, 3]);
});

Deno.test("a second tap takes that very die out", () => {
  same(tapping(0, 1, 2, 4, 0).word, "est");
  same(diceOf(tapping(0, 1, 2, 4, 0), LETTERS, ALPHABET), [1, 2, 4]);
});

Deno.test("typed letters that no die shows fall on the joker", () => {
  const typed = { word: "Tease", tapped: [] };
  same(diceOf(typed, LETTERS, ALPHABET), [0, 1, 3, 2, JOKER]);
  same(withTap(typed, LETTERS, ALPHABET, JOKER).word, "teas");
});

Deno.test("ß and œ lie on two dice each", () => {
  same(diceOf({ word: "straße", tapped: [] }, "sstrase", ALPHABET), [0, 2, 3, 4, 1, 5, 6]);
  same(diceOf({ word: "Cœur", tapped: [] }, "coeurxy", ALPHABET), [0, 1, 2, 3, 4]);
  same(withTap({ word: "cœur", tapped: [] }, "coeurxy", ALPHABET, 2).word, "cour");
});

Deno.test("an accent makes no difference, unless the alphabet has that letter", () => {
  same(diceOf({ word: "éä", tapped: [] }, LETTERS, ALPHABET), [1, JOKER]);
});

Deno.test("a Ukrainian apostrophe lies on no die", () => {
  same(diceOf({ word: "в’їзд", tapped: [] }, "рдаьвзе", "авдезрьї"), [4, JOKER, 5, 1]);
});
