// Takes to the server what release 0.1 kept in this browser. Each thing is forgotten here only once
// it is saved there, and whatever fails is tried again at the next visit.

import { forgetOldList, oldLists } from "../../device/oldLists.ts";
import { recall, remember, seats } from "../../device/storage.ts";
import { adopt, saveList } from "./api.ts";
import { noted, saveHistory } from "./history.ts";

let moving: Promise<unknown> | undefined;

/** Never fails, and runs once for all who ask at the same time. */
export function migrateOldStorage(): Promise<unknown> {
  return moving ??= fromStorage().finally(() => moving = undefined);
}

async function fromStorage(): Promise<void> {
  if (IS_POCKET || recall("moved")) return;
  const codes = seats().map((seat) => seat.code), { seen, best } = noted();
  let isWhole = true;
  const fail = () => void (isWhole = false);
  for (const list of await oldLists().catch(fail) ?? []) {
    await saveList(list).then(() => forgetOldList(list.name)).catch(fail);
  }
  for (const code of codes) await adopt(code).catch(fail);
  if (seen.length || Object.keys(best).length) await saveHistory().catch(fail);
  if (isWhole) remember("moved", "yes");
}
