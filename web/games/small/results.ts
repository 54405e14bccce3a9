// A result in Together counts at once, and is taken back if it is undone.

import { forget, recall, remember } from "../../device/storage.ts";
import { noteResult, takeBackResult, wholeHistory } from "../../features/keys/history.ts";
import type { Best } from "../../protocol.ts";
import type { RoomState } from "../../room/state.ts";

interface Counted {
  game: string;
  setting: string;
  result: Best;
  before?: Best;
}

const gameOf = ({ room }: RoomState) => `${room.code}.${room.games_begun}`;

// An undo can come while its result is still on its way to the server.
let latest: Promise<unknown> = Promise.resolve();

function inTurn<T>(work: () => Promise<T>): Promise<T> {
  const next = latest.then(work);
  latest = next;
  return next;
}

/** Resolves to the best result before this game. */
export function countResult(state: RoomState, setting: string, result: Best) {
  takeBack(state);
  return inTurn(async () => {
    const before = (await wholeHistory()).best[setting];
    const counted: Counted = { game: gameOf(state), setting, result, before };
    remember("result", JSON.stringify(counted));
    noteResult(setting, result);
    await wholeHistory();
    return before;
  });
}

/** Whatever result this game has had so far. */
export function takeBack(state: RoomState): void {
  inTurn(async () => {
    const counted: Counted | null = JSON.parse(recall("result") ?? "null");
    if (counted?.game !== gameOf(state)) return;
    forget("result");
    takeBackResult(counted.setting, counted.result, counted.before);
    await wholeHistory();
  });
}
