// What the server keeps under this browser's key.

import { tokenFor } from "../../device/storage.ts";
import type { HostView, KeptList, NewRoom, RoomAccess, SavedList } from "../../protocol.ts";
import { complain } from "../../ui/Toast.tsx";
import { askWith, followMove, hostKey, knownKey } from "./key.ts";

async function askBy<T>(find: typeof knownKey, path: string, init?: RequestInit): Promise<T> {
  const key = await find();
  return askWith<T>(key, path, init).catch(async (error) => {
    if (error.code !== "key_moved") throw error;
    if (!await followMove(key!)) complain(error);
    return askWith(await find(), path, init);
  });
}

/** It makes a key if there is none. */
export const askAsHost = <T>(path: string, init?: RequestInit) => askBy<T>(hostKey, path, init);

/** It sends the key if there is one. */
export const askAsAnyone = <T>(path: string, init?: RequestInit) => askBy<T>(knownKey, path, init);

export const post = (body: unknown): RequestInit => ({
  method: "POST",
  body: JSON.stringify(body),
});

export const openRoom = (request: NewRoom) =>
  askAsHost<{ code: string; token: string }>("rooms", post(request));

export async function hostView(): Promise<HostView | undefined> {
  return await knownKey() ? askAsHost("host") : undefined;
}

export const saveList = (list: KeptList) => askAsHost<SavedList>("host/lists", post(list));

/** The way into a room of this key's. Null for anyone else's. */
export async function accessTo(code: string): Promise<RoomAccess | null> {
  return await knownKey() ? askAsHost(`host/rooms/${code}`, { method: "POST" }) : null;
}

const asDevice = (code: string): RequestInit => ({
  method: "POST",
  headers: { Authorization: `Bearer ${tokenFor(code)}` },
});

/** Makes it this key's, if this browser opened it and it has no key yet. */
export const adopt = (code: string) => askAsHost(`host/rooms/${code}`, asDevice(code));

/** Takes the role of host back: for this device if it has a seat, or else for the key's token. */
export const reclaim = (code: string, hasSeat: boolean) =>
  askAsHost<RoomAccess>(`host/rooms/${code}/host`, hasSeat ? asDevice(code) : { method: "POST" });
