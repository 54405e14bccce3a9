// Takes to the server what this browser still holds from before it had its present key. Each thing
// is forgotten here only once it is saved there, and whatever fails is tried at the next visit.

import { forget, recall, remember, seats } from "../device/memory.ts";
import { forgetOldList, oldLists } from "../device/oldLists.ts";
import { adopt, post, saveList } from "./api.ts";
import { noted, saveHistory } from "./history.ts";
import { askWith, hostKey } from "./key.ts";

let moving: Promise<unknown> | undefined;

/** Never fails, and runs once for all who ask at the same time. */
export function moveOver(): Promise<unknown> {
  return moving ??= fromFormerKey().catch(() => {}).then(fromStorage).catch(() => {})
    .finally(() => moving = undefined);
}

export async function fromFormerKey(): Promise<void> {
  const former = recall("formerKey");
  if (!former) return;
  await askWith(former, "host/move", post({ to: await hostKey() }));
  forget("formerKey");
}

async function fromStorage(): Promise<void> {
  if (recall("moved")) return;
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
