// New buttons take no taps for a moment: longer than a double tap, and longer still when they
// arrive unasked, under a thumb that was already on its way down.

import type { ComponentChildren } from "preact";
import { useRoomState } from "../../room/state.ts";
import { useHasLasted } from "../../ui/hooks.ts";

const SETTLE_MS = 350;
const SETTLE_AFTER_SURPRISE_MS = 1000;

export interface Settling {
  isSettled: boolean;
  isSurprise: boolean;
}

/** `layout` is whatever else, beside the game's moment, puts new buttons on the screen. */
export function useSettling(
  arrivesUnasked: boolean,
  layout?: unknown,
  surpriseMs = SETTLE_AFTER_SURPRISE_MS,
): Settling {
  const { moment, pause } = useRoomState();
  const isSurprise = arrivesUnasked && !pause;
  const ms = isSurprise ? surpriseMs : SETTLE_MS;
  return { isSurprise, isSettled: useHasLasted(`${moment} ${Boolean(pause)} ${layout}`, ms) };
}

export function Panel(
  { isSettled, isSurprise, children }: Settling & { children: ComponentChildren },
) {
  const { isLive } = useRoomState();
  return (
    <div
      class={isSurprise ? "panel surprise" : "panel"}
      role="group"
      // "false" would speak against the whole room's being disabled.
      aria-disabled={isLive ? !isSettled : undefined}
      onClickCapture={(event) => isSettled || event.stopPropagation()}
    >
      {children}
    </div>
  );
}
