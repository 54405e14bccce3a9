import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import type * as Parts from "../later.ts";
import { t } from "../text/t.ts";

const RETRY_MS = 1500;

let parts: typeof Parts | undefined, loading: Promise<void> | undefined;

async function load(): Promise<void> {
  // A browser remembers that an address has failed, so each try has its own.
  for (let tries = 0; !parts; tries++) {
    const address = new URL(`static/later.js${tries ? `?${tries}` : ""}`, location.href).href;
    parts = await import(address).catch(() => new Promise((go) => setTimeout(go, RETRY_MS)));
  }
}

/** A part of later.ts, which is fetched when it is first shown. */
export function later<Name extends keyof typeof Parts>(name: Name): typeof Parts[Name] {
  return ((props: object) => {
    const [, refresh] = useState({});
    useEffect(() => {
      if (!parts) (loading ??= load()).then(() => refresh({}));
    }, []);
    const Part = parts?.[name] as ComponentType | undefined;
    return Part ? <Part {...props} /> : <p class="loading" role="status">{t("loading")}</p>;
  }) as typeof Parts[Name];
}
