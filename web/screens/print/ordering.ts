import type { Order } from "../../protocol.ts";
import { ask } from "../../transport/api.ts";

const POLL_MS = 250;

export interface Progress {
  done: number;
  pages: number;
}

/** Has the server make the PDF, and asks meanwhile how far it has come. */
export async function printed(order: Order, onProgress: (progress: Progress) => void) {
  const ticket = Math.random().toString(36).slice(2);
  let isWaiting = true;
  const follow = async () => {
    const progress = await ask<Progress | null>(`print/${ticket}`).catch(() => null);
    if (!isWaiting) return;
    if (progress) onProgress(progress);
    setTimeout(follow, POLL_MS);
  };
  setTimeout(follow, POLL_MS);
  const init = { method: "POST", body: JSON.stringify(order) };
  return await ask<Blob>(`print?ticket=${ticket}`, init).finally(() => isWaiting = false);
}
