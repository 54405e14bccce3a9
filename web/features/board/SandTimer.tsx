import { useId } from "preact/hooks";
import type { Timer } from "../../protocol.ts";
import { useRoomState } from "../../room/state.ts";
import { t } from "../../text/t.ts";
import { useTicking } from "../../ui/hooks.ts";

export const LAST_SECONDS = 10;
const GLASS = "M9 7h42c2 24-18 32-18 43s20 19 18 43H9C7 69 27 61 27 50S7 31 9 7z";

export function secondsLeft({ ends, left }: Timer, now: number): number {
  return ends === null ? left : Math.min(left, Math.max(0, ends - now));
}

export function SandTimer({ timer, total }: { timer: Timer; total: number }) {
  const { now, pause } = useRoomState(), left = secondsLeft(timer, now());
  const isRunning = timer.ends !== null && !pause && left > 0;
  // These ticks move the falling sand too: a CSS animation would repaint six times as often.
  useTicking(isRunning, 100);
  return <Hourglass left={left} total={total} isRunning={isRunning} />;
}

export function Hourglass(
  { left, total, isRunning }: { left: number; total: number; isRunning: boolean },
) {
  const id = useId();
  const seconds = Math.ceil(left);
  // The host may shorten the time while this sand still runs.
  const share = Math.min(1, left / total);
  // A cone's height goes as the root of what it holds.
  const above = 36 * Math.sqrt(share);
  const below = 30 * (1 - share);
  return (
    <div
      class={seconds <= LAST_SECONDS ? "sand-timer low" : "sand-timer"}
      role="timer"
      aria-label={t("timer", { n: seconds })}
    >
      <svg viewBox="0 0 60 100" aria-hidden="true">
        <clipPath id={id}>
          <path d={GLASS} />
        </clipPath>
        <path class="glass" d={GLASS} />
        <g class="sand" clip-path={`url(#${id})`}>
          <rect y={50 - above} width="60" height={above} />
          <path d={`M0 ${100 - below}L30 ${93 - below}L60 ${100 - below}V100H0z`} />
          {isRunning && (
            <path class="stream" stroke-dashoffset={left * 20 % 6} d={`M30 50V${94 - below}`} />
          )}
        </g>
        <path class="outline" d={GLASS} />
        <path class="wood" d="M5 4.5h50M5 95.5h50" />
      </svg>
      <span>{seconds}</span>
    </div>
  );
}
