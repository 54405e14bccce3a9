// What the three engines share: the table, the words, and the taps of a turn.

export const SEATS = 6;
export const TURN_SECONDS = 600;
export const WORDS = Array.from({ length: 3200 }, (_, n) => `word${n}`);

const cards = Array.from({ length: 15 }, (_, n) => (n % 3 === 2 ? "skip" : "correct"));
export const TAPS = ["ready", ...cards, "pass", "confirm"];

export const stepsFor = (mark) => (mark === "correct" ? 1 : -1);

/** A word that hasn't come, which it then adds to `seen`. */
export function draw(seen, random) {
  if (seen.length > WORDS.length / 2) seen.length = 0;
  for (;;) {
    const at = Math.floor(random() * WORDS.length);
    if (!seen.includes(at)) return seen.push(at), WORDS[at];
  }
}

/** Counts the seats that have seen a tap. */
export class Arrivals {
  taps = 0;
  seen = Array(SEATS).fill(0);

  next() {
    this.taps += 1;
    return new Promise((resolve) => (this.resolve = resolve));
  }

  saw(seat, taps) {
    this.seen[seat] = taps;
    if (this.seen.every((each) => each >= this.taps)) this.resolve?.();
  }
}
