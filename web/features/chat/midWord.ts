// When the word changes under someone who is typing, the rest of what they type was meant for the
// last one. In Alias Dice it may even be their secret word.

const PAUSE_MS = 700;

let typedAt = -Infinity;

/** Sending, or a tap, shows that they have finished or looked up. */
export function followTyping(): () => void {
  const stop = new AbortController(), options = { capture: true, signal: stop.signal };
  // After the box's own handler, which asks about the key before this one.
  addEventListener("input", () => typedAt = performance.now(), { signal: stop.signal });
  for (const end of ["submit", "pointerdown"]) {
    addEventListener(end, () => typedAt = -Infinity, options);
  }
  return () => stop.abort();
}

export const isMidWord = (): boolean => performance.now() - typedAt < PAUSE_MS;
