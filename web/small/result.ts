// A result in Together can be undone, so it counts only once its room has moved on.

import { useEffect } from "preact/hooks";
import { forget, recall, remember } from "../device/memory.ts";
import { noteResult, wholeHistory } from "../host/history.ts";
import type { Best } from "../protocol.ts";
import type { Here } from "../room/here.ts";

const gameOf = ({ room }: Here) => `${room.code}.${room.games_begun}`;

export function holdResult(here: Here, setting: string, { space, turn }: Best): void {
  remember("result", `${gameOf(here)} ${setting} ${space} ${turn}`);
}

/** With no room, it is the home page that asks. */
export function settleResult(here?: Here): void {
  const [game, setting, space, turn] = recall("result")?.split(" ") ?? [];
  const isSameGame = here?.game && game === gameOf(here);
  if (!turn || (isSameGame && here.game!.phase === "finished")) return;
  forget("result");
  if (isSameGame) return;
  noteResult(setting!, { space: Number(space), turn: Number(turn) });
  wholeHistory();
}

export function useSettledResult(here: Here | undefined): void {
  useEffect(() => here && settleResult(here), [here && gameOf(here), here?.game?.phase]);
}
