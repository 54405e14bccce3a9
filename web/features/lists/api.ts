// Word lists travel by HTTP.

import { type Choices, type KeptList, MAX_LIST_BYTES, type Reading } from "../../protocol.ts";
import { t } from "../../text/t.ts";
import { ask, askRoom } from "../../transport/api.ts";
import { askAsAnyone, askAsHost } from "../keys/api.ts";

/** A file, pasted text, or the name of a list in the server's folder. */
export type Source = { name: string; data?: Blob; pasted?: string };

const put = (code: string, what: string, body: unknown) =>
  askRoom(code, what, { method: "PUT", body: JSON.stringify(body) });

export function readList({ name, data }: Source, choices: Partial<Choices>): Promise<Reading> {
  if (data && data.size > MAX_LIST_BYTES) {
    return Promise.reject(new Error(t("refusal.list_too_large")));
  }
  const rows = Object.entries(choices.rows ?? {}).map((each) => each.join(":")).join() || null;
  const query = new URLSearchParams(
    Object.entries({ ...choices, rows }).flatMap(([key, value]) =>
      value == null ? [] : [[key, String(value)]]
    ),
  );
  return data
    ? ask(`lists?${query}`, { method: "POST", body: data })
    : askAsAnyone(`lists/${encodeURIComponent(name)}?${query}`);
}

export const offeredLists = () => askAsAnyone<string[]>("lists");
export const savedList = (id: string) => askAsHost<KeptList>(`host/lists/${id}`);
/** `id` is the list's under the host's key. */
export const playList = (code: string, list: KeptList, id = "") => put(code, `list?id=${id}`, list);
export const avoid = (code: string, words: string[]) => put(code, "seen", words);
