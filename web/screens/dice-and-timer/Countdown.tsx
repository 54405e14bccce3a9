import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { stayAwake } from "../../device/awake.ts";
import { overrideSilentSwitch, play, vibrate } from "../../device/sound.ts";
import { LAST_SECONDS } from "../../features/board/SandTimer.tsx";
import { t } from "../../text/t.ts";
import { useTicking } from "../../ui/hooks.ts";

const now = () => performance.now() / 1000;

/** Counts down with no server, and rings. */
export function useCountdown(total: number) {
  const [{ left: held, ends }, set] = useState<{ left: number; ends?: number }>({ left: total });
  const left = ends === undefined ? held : Math.max(0, ends - now()), seconds = Math.ceil(left);
  const isRunning = ends !== undefined && left > 0;
  useTicking(isRunning, 100);
  useLayoutEffect(() => set({ left: total }), [total]);
  useEffect(stayAwake, []);
  useEffect(() => {
    if (ends === undefined || seconds > LAST_SECONDS) return;
    const sound = seconds === 0 ? "timeUp" : seconds === LAST_SECONDS ? "hurry" : "tick";
    if (seconds <= 1) overrideSilentSwitch();
    play(sound);
    vibrate(sound);
  }, [seconds]);
  return {
    glass: { left, total, isRunning },
    turn: () => set({ left: total, ends: now() + total }),
    switchOver: () => set({ left, ends: isRunning ? undefined : now() + left }),
  };
}

export function TimeUp({ left }: { left: number }) {
  return (
    <>
      <p class="alarm" role="status">{left === 0 && t("open.title")}</p>
      {left === 0 && <div class="flourish rung" />}
    </>
  );
}
