// The parts that the player has chosen. Each is tried until it has come, across openings too.

import { persistently } from "../../device/retry.ts";
import { packsFor, type Part } from "../../engine/packs.ts";
import { readNote, writeNote } from "../../engine/versions.ts";
import { t } from "../../text/t.ts";
import { call, engine, tellWatchers, watchers } from "../../transport/engine.ts";
import { complain } from "../../ui/Toast.tsx";

export interface Download {
  /** The bytes that were missing when it was chosen. */
  size: number;
  trouble?: "signal" | "space";
}

export const downloads = new Map<Part, Download>();

/** Unset until the engine has looked. */
export function bytesMissing(part: Part): number | undefined {
  const { missing } = engine;
  return missing && packsFor(part).reduce((sum, pack) => sum + (missing[pack] ?? 0), 0);
}

export const home = (): string => new URL("./", location.href).href;

export const megabytes = (bytes: number): number => Math.max(0.1, Math.round(bytes / 1e5) / 10);

function changed(): void {
  writeNote(home(), "wanted", [...downloads.keys()]).catch(() => {});
  tellWatchers();
}

export function cancel(part: Part): void {
  downloads.delete(part);
  changed();
}

async function attempt(part: Part, download: Download): Promise<void> {
  const before = bytesMissing(part);
  const watch = () => {
    if (bytesMissing(part) !== before) download.trouble = undefined;
  };
  watchers.add(watch);
  try {
    await call("download", packsFor(part));
    if (downloads.get(part) === download) cancel(part);
  } catch (error) {
    download.trouble = (error as Error).name === "QuotaExceededError" ? "space" : "signal";
    tellWatchers();
    throw error;
  } finally {
    watchers.delete(watch);
  }
}

/** Resolves once it has come, or been cancelled. */
export async function want(part: Part): Promise<void> {
  // With no pack named, it only says what is missing.
  if (!engine.missing) await call("download", []).catch(() => {});
  const size = bytesMissing(part);
  if (!size || downloads.has(part)) return;
  const download = { size };
  downloads.set(part, download);
  changed();
  await persistently(() => {
    if (downloads.get(part) === download && !engine.failure) return attempt(part, download);
  });
}

export const wantedEarlier = (): Promise<Part[]> =>
  readNote(home(), "wanted").then((parts) => parts ?? []);

/** For a tap that can't go on without it. If it doesn't come, the player is told. */
export async function hasDownloaded(part: Part): Promise<boolean> {
  want(part);
  try {
    await call("download", packsFor(part));
    return true;
  } catch {
    const { failure } = engine, isFull = downloads.get(part)?.trouble === "space";
    const cause = failure ? `pocket.${failure}` as const : "refusal.not_downloaded";
    complain(new Error(t(isFull ? "pocket.storage" : cause)));
    return false;
  }
}
