import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { RoomState } from "../../room/state.ts";
import { engine, watchers } from "../../transport/engine.ts";
import { notePlaying } from "./app.ts";
import { want } from "./downloads.ts";

/** Draws again whenever the engine, a download or the app has changed. */
export function usePocket(): void {
  const [, refresh] = useState({});
  useLayoutEffect(() => {
    const watch = () => refresh({});
    watchers.add(watch);
    return () => void watchers.delete(watch);
  }, []);
}

/** What a phone does for the room that is on its screen. Returns whether the engine has failed. */
export function usePocketRoom(state: RoomState | undefined, isGone: boolean): boolean {
  usePocket();
  const room = state?.room, phase = state?.game?.phase;
  const isPlaying = Boolean(phase) && phase !== "finished" && !isGone;
  useEffect(() => {
    if (room || isGone) notePlaying(isPlaying ? { code: room!.code } : null);
  }, [Boolean(room), isGone, phase]);
  useEffect(() => isPlaying ? () => notePlaying({ code: "" }) : undefined, [isPlaying]);

  const learners = room?.settings.learning ? room.players : [];
  const languages = room ? [room.settings, ...learners].map(({ language }) => language) : [];
  useEffect(() => languages.forEach(want), [languages.join()]);

  // Firefox asks the player, who by now has something to keep.
  useEffect(() => void navigator.storage?.persist?.().catch(() => {}), []);
  return Boolean(engine.failure);
}
