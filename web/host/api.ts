// What the server keeps under this browser's key.

import { tokenFor } from "../device/memory.ts";
import type { HostView, KeptList, NewRoom, RoomAccess } from "../protocol.ts";
import { askWith, hostKey, knownKey } from "./key.ts";

/** It makes a key if there is none. */
export async function askAsHost<T>(path: string, init?: RequestInit): Promise<T> {
  return askWith(await hostKey(), path, init);
}

/** It sends the key if there is one. */
export async function askAsAnyone<T>(path: string, init?: RequestInit): Promise<T> {
  return askWith(await knownKey(), path, init);
}

export const post = (body: unknown): RequestInit => ({
  method: "POST",
  body: JSON.stringify(body),
});

export const openRoom = (request: NewRoom) =>
  askAsHost<{ code: string; token: string }>("rooms", post(request));

export async function hostView(): Promise<HostView | undefined> {
  return await knownKey() ? askAsHost("host") : undefined;
}

export const saveList = (list: KeptList) => askAsHost("host/lists", post(list));

/** The way into a room of this key's. Null for anyone else's. */
export async function accessTo(code: string): Promise<RoomAccess | null> {
  return await knownKey() ? askAsHost(`host/rooms/${code}`, { method: "POST" }) : null;
}

/** Makes it this key's, if this browser opened it and it has no key yet. */
export function adopt(code: string): Promise<unknown> {
  const headers = { Authorization: `Bearer ${tokenFor(code)}` };
  return askAsHost(`host/rooms/${code}`, { method: "POST", headers });
}
