// A call goes to whoever took the least time on their own device, however slow their line.

import { useLayoutEffect, useRef } from "preact/hooks";
import type { DiceState } from "./state.ts";

/** Gives the seconds since this search came on the screen. */
export function useStopwatch({ game, moment, mine, isLive, saw }: DiceState): () => number {
  const since = useRef(0), isRacing = game.phase === "searching" && mine.length > 0;
  // Again after a lost connection, since the server times each socket by itself.
  useLayoutEffect(() => {
    since.current = performance.now();
    if (isRacing) saw(moment);
  }, [moment, isRacing, isLive]);
  return () => (performance.now() - since.current) / 1000;
}
