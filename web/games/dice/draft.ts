// A word in the making, and which die each of its letters lies on.

import { TWO_LETTERS } from "../../protocol.ts";

export const JOKER = -1;

export interface Draft {
  word: string;
  /** The dice that were tapped. Of two that show the same letter, these are taken first. */
  tapped: number[];
}

export const EMPTY: Draft = { word: "", tapped: [] };

/** A Ukrainian apostrophe needs no die. */
export const lettersOf = (word: string): string[] =>
  [...word.normalize("NFC").toLowerCase().replace(/([\u0400-\u04ff])['\u2019\u02bc]/g, "$1")]
    .flatMap((letter) => [...(TWO_LETTERS as Record<string, string>)[letter] ?? letter]);

/** For each letter: its die, or JOKER where no die is left for it. */
export function diceOf({ word, tapped }: Draft, letters: string, alphabet: string): number[] {
  const faces = [...letters];
  const free = new Set([...tapped, ...faces.keys()]);
  return lettersOf(word).map((typed) => {
    const letter = alphabet.includes(typed) ? typed : typed.normalize("NFD")[0];
    const die = [...free].find((die) => faces[die] === letter) ?? JOKER;
    free.delete(die);
    return die;
  });
}

/** Adds the die's letter, or takes it out again if it is already in the word. */
export function withTap(draft: Draft, letters: string, alphabet: string, die: number): Draft {
  const dice = diceOf(draft, letters, alphabet);
  const place = dice.lastIndexOf(die);
  const tapped = dice.filter((each) => each !== die && each !== JOKER);
  if (place >= 0) {
    return { word: lettersOf(draft.word).filter((_, n) => n !== place).join(""), tapped };
  }
  return { word: draft.word + [...letters][die], tapped: [...tapped, die] };
}
