// The host's key, under which the server keeps this person's rooms, lists and history.

import { forget, recall, rememberShared } from "../../device/storage.ts";
import { KEY_HEADER } from "../../protocol.ts";
import { ask } from "../../transport/api.ts";

const KEY = /^[\w-]{43}$/;
const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

let copy: Promise<string | null> | undefined;

function stored(): string | undefined {
  return KEY.exec(recall("key") ?? "")?.[0];
}

export function askWith<T>(key: string | undefined, path: string, init?: RequestInit): Promise<T> {
  return ask(path, { ...init, headers: { ...init?.headers, ...key && { [KEY_HEADER]: key } } });
}

/** Unset for someone who has only ever been a guest. */
export async function knownKey(): Promise<string | undefined> {
  // A phone's engine takes every request as its owner's.
  if (IS_POCKET) return "owner";
  if (stored()) return stored();
  // The browser may have cleared its storage, or the port may be new. A cookie outlives both.
  const found = await (copy ??= ask<string | null>("host/key/copy")).catch((error) => {
    copy = undefined;
    throw error;
  });
  if (found && !stored()) rememberShared("key", found);
  return stored();
}

export async function hostKey(): Promise<string> {
  const key = await knownKey() ?? stored();
  if (key) return key;
  const made = newKey();
  await setKey(made);
  return made;
}

export function newKey(): string {
  return [...crypto.getRandomValues(new Uint8Array(43))].map((n) => LETTERS[n % 64]).join("");
}

export function setKey(key: string): Promise<unknown> {
  rememberShared("key", key);
  return renewCopy();
}

export const renewCopy = () =>
  askWith(stored(), "host/key/copy", { method: "PUT" }).catch(() => {});

/** It needs the server, which alone can clear the cookie. */
export async function forgetKey(): Promise<void> {
  await ask("host/key/copy", { method: "PUT" });
  copy = undefined;
  forget("key");
  forget("nextKey");
}

/** Takes all that `former` holds to `key`, and then uses that. If it fails, nothing has changed. */
export async function moveKey(former: string, key: string, shutsOut = false): Promise<void> {
  // In case the server does it, and its answer is lost.
  rememberShared("nextKey", key);
  const body = JSON.stringify({ to: key, shuts_out: shutsOut });
  await askWith(former, "host/move", { method: "POST", body });
  await setKey(key);
  forget("nextKey");
}

/** For a key that has been replaced. Resolves to whether this browser had the new one. */
export async function followMove(former: string): Promise<boolean> {
  const cookie = await ask<string | null>("host/key/copy");
  for (const key of [recall("nextKey"), cookie]) {
    if (!key || key === former) continue;
    // The server refuses a move to any key but the one that it has already made it to.
    const refused = await moveKey(former, key).catch((error) => error);
    if (!refused) return true;
    if (refused.code !== "key_moved") throw refused;
  }
  if (stored() === former) await forgetKey();
  return false;
}

/** The key in the link that opened this page. It is taken out of the address bar. */
export function takeKeyFromLink(): string | undefined {
  const key = /^#key=([\w-]{43})$/.exec(location.hash)?.[1];
  if (key) history.replaceState(null, "", location.pathname + location.search);
  return key;
}
