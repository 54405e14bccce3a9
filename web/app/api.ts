import type { Link, NewRoom } from "../protocol.ts";
import { t, tOr } from "../text/t.ts";

async function ask(path: string, init?: RequestInit): Promise<Response> {
  const response = await fetch(`api/rooms${path}`, init);
  if (!response.ok && response.status !== 404) throw new Error((await response.json()).code);
  return response;
}

/** What to tell the player of a request that failed. */
export function causeOf(error: unknown): string {
  const code = (error as Error).message;
  return tOr(`refusal.${code}`, tOr(`room.${code}`, t("home.noServer")));
}

export async function openRoom(request: NewRoom): Promise<{ code: string; token: string }> {
  return (await ask("", { method: "POST", body: JSON.stringify(request) })).json();
}

export async function roomExists(code: string): Promise<boolean> {
  return (await ask(`/${encodeURIComponent(code)}`)).ok;
}

export async function linksTo(code: string): Promise<Link[]> {
  const response = await ask(`/${code}/links`);
  return response.ok ? response.json() : [];
}
