// Word lists travel by HTTP. Each call rejects with an Error whose message is for the player.

import type { KeptList } from "../device/kept.ts";
import { tokenFor } from "../device/memory.ts";
import {
  type Choices,
  type LessonWord,
  MAX_LIST_BYTES,
  type MissedWord,
  type Order,
  type Reading,
} from "../protocol.ts";
import { t, tOr } from "../text/t.ts";

/** A file, pasted text, or the name of a list in the server's folder. */
export type Source = { name: string; data?: Blob };

async function ask<T>(path: string, init?: RequestInit): Promise<T> {
  let response, body;
  try {
    response = await fetch(`api/${path}`, init);
    const isPdf = response.headers.get("Content-Type") === "application/pdf";
    body = await (isPdf ? response.blob() : response.json());
  } catch {
    throw new Error(t("home.noServer"));
  }
  if (!response.ok) throw new Error(tOr(`refusal.${body.code}`, body.error, body.details));
  return body;
}

const bearer = (code: string) => ({ Authorization: `Bearer ${tokenFor(code)}` });

function put(code: string, what: string, body: unknown): Promise<unknown> {
  const headers = bearer(code);
  return ask(`rooms/${code}/${what}`, { method: "PUT", headers, body: JSON.stringify(body) });
}

export function readList({ name, data }: Source, choices: Partial<Choices>): Promise<Reading> {
  if (data && data.size > MAX_LIST_BYTES) {
    return Promise.reject(new Error(t("refusal.list_too_large")));
  }
  const query = new URLSearchParams(
    Object.entries(choices).flatMap(([key, value]) => value == null ? [] : [[key, String(value)]]),
  );
  return data
    ? ask(`lists?${query}`, { method: "POST", body: data })
    : ask(`lists/${encodeURIComponent(name)}?${query}`);
}

export const offeredLists = () => ask<string[]>("lists");
export const playList = (code: string, list: KeptList) => put(code, "list", list);
export const avoid = (code: string, words: string[]) => put(code, "seen", words);
export const lessonOf = (code: string, language: string) =>
  ask<LessonWord[]>(`rooms/${code}/lesson?language=${language}`);
export const reportOf = (code: string) =>
  ask<MissedWord[]>(`rooms/${code}/report`, { headers: bearer(code) });
export const printed = (order: Order) =>
  ask<Blob>("print", { method: "POST", body: JSON.stringify(order) });
