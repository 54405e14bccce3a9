// The words that this device has met, so that next week's room can avoid them.

import { MAX_GUESS, MAX_SEEN } from "../protocol.ts";
import { recall, remember } from "./memory.ts";

/** The latest last. */
export function seenWords(): string[] {
  const words = (recall("seen") ?? "").split("\n");
  return words.filter((word) => word && word.length <= MAX_GUESS).slice(-MAX_SEEN);
}

export function noteSeen(words: string[]): void {
  if (!words.length) return;
  const earlier = seenWords().filter((word) => !words.includes(word));
  remember("seen", [...earlier, ...words].slice(-MAX_SEEN).join("\n"));
}
