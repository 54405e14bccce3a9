// A tune of our own, played while the sand runs. It quickens as the time goes.

import { useEffect } from "preact/hooks";
import { audioContext, isMuted, tone } from "../../device/sound.ts";
import { recall, remember } from "../../device/storage.ts";
import type { Timer } from "../../protocol.ts";
import type { RoomState } from "../../room/state.ts";
import { secondsLeft } from "../board/SandTimer.tsx";

// Four bars of quavers, in semitones from the C below middle C. A null is a rest.
const _ = null;
const ROOTS = [0, -3, -7, -5];
const BASS = [0, _, 7, _, 0, _, 7, 12];
const TUNE = [
  [24, _, 28, 31, _, 28, 26, _],
  [24, _, 21, 24, _, 28, _, _],
  [29, _, 28, 24, _, 21, 24, _],
  [26, _, 23, 26, 31, _, 19, _],
].flat();
// In beats a minute.
const SLOWEST = 100, FASTEST = 184;
const PLAN_EVERY_MS = 100, PLAN_AHEAD = 0.3;

export const hasMusic = (): boolean => recall("music") !== "no";
export const setMusic = (on: boolean): void => remember("music", on ? "yes" : "no");

/** Most of the hurry comes at the end. */
const tempo = (shareGone: number) => SLOWEST + (FASTEST - SLOWEST) * shareGone ** 2;
const hertz = (semitones: number) => 130.81 * 2 ** (semitones / 12);

export function useMusic({ now, isLive }: RoomState, timer: Timer | undefined): void {
  useEffect(() => {
    if (!timer || !isLive) return;
    let step = 0, next = 0;
    const plan = () => {
      const audio = audioContext(), left = secondsLeft(timer, now());
      if (audio?.state !== "running" || isMuted() || !hasMusic()) return;
      // A turn that goes on after an undo or a hand-over has less sand, and is as urgent.
      const quaver = 30 / tempo(1 - left / Math.max(30, timer.left));
      next = Math.max(next, audio.currentTime);
      for (; next < audio.currentTime + Math.min(PLAN_AHEAD, left); next += quaver, step++) {
        const at = step % TUNE.length, low = BASS[at % BASS.length], high = TUNE[at];
        const root = ROOTS[Math.floor(at / BASS.length)]!;
        if (low != null) tone(hertz(root + low), next, quaver * 1.6, 0.12);
        if (high != null) tone(hertz(high), next, quaver * 1.2, 0.045);
      }
    };
    const planner = setInterval(plan, PLAN_EVERY_MS);
    return () => clearInterval(planner);
  }, [timer?.ends, isLive]);
}
