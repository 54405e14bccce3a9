// What travels by HTTP. Each call rejects with an Error whose message is for the player.

import { tokenFor } from "../device/storage.ts";
import type { Link } from "../protocol.ts";
import { t, tOr } from "../text/t.ts";
import { engine } from "./engine.ts";
import { transport } from "./transport.ts";

const BUSY_TRIES = 5, BUSY_MS = 1500;

export async function ask<T>(path: string, init?: RequestInit, tries = BUSY_TRIES): Promise<T> {
  let response, body;
  try {
    response = await transport.request(path, init);
    const isFile = response.ok && !response.headers.get("Content-Type")?.includes("json");
    body = await (isFile ? response.blob() : response.json());
  } catch {
    throw new Error(t(IS_POCKET ? `pocket.${engine.failure ?? "crashed"}` : "home.noServer"));
  }
  if (response.ok) return body;
  if (body.code === "server_busy" && tries > 1) {
    await new Promise((go) => setTimeout(go, BUSY_MS));
    return ask(path, init, tries - 1);
  }
  const text = tOr(`refusal.${body.code}`, tOr(`room.${body.code}`, body.error), body.details);
  throw Object.assign(new Error(text), { ...body, status: response.status });
}

/** As the device that has a seat in the room, or hosts it. */
export function askRoom<T>(code: string, what: string, init?: RequestInit): Promise<T> {
  const headers = { Authorization: `Bearer ${tokenFor(code)}` };
  return ask(`rooms/${code}/${what}`, { ...init, headers });
}

export function roomExists(code: string): Promise<boolean> {
  return ask(`rooms/${encodeURIComponent(code)}`)
    .then(() => true, (error) => error.status === 404 ? false : Promise.reject(error));
}

export const linksTo = (code: string) => ask<Link[]>(`rooms/${code}/links`);
