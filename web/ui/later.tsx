import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { persistently } from "../device/retry.ts";
import { loadLaterTexts } from "../text/language.ts";
import { t } from "../text/t.ts";

/** app/later.ts fills it in, so that no layer below has to import that file. */
// deno-lint-ignore no-empty-interface
export interface LaterParts {}

let parts: LaterParts | undefined, loading: Promise<void> | undefined;

export function loadScript<Parts>(name: string): Promise<Parts> {
  // A browser remembers that an address has failed, so each try has its own.
  return persistently((tries) =>
    import(new URL(`static/${name}.js${tries ? `?${tries}` : ""}`, location.href).href)
  );
}

function loadStyles(): Promise<unknown> | undefined {
  // old.css, which takes its place in old browsers, is whole from the start.
  if (!document.querySelector('link[href="static/app.css"]')) return;
  const link = document.createElement("link");
  return new Promise((onload, onerror) => {
    Object.assign(link, { rel: "stylesheet", href: "static/later.css", onload, onerror });
    document.head.append(link);
  });
}

async function load(): Promise<void> {
  [parts] = await Promise.all([
    loadScript<LaterParts>("later"),
    persistently(loadStyles),
    loadLaterTexts(),
  ]);
}

export const loadLater = (): Promise<void> => loading ??= load();

/** A part of app/later.ts, which is fetched with its texts and styles when it is first shown. */
export function later<Name extends keyof LaterParts>(name: Name): LaterParts[Name] {
  return ((props: object) => {
    const [, refresh] = useState({});
    const Part = parts?.[name] as ComponentType | undefined;
    // Not `parts`, which may come between this drawing and the effect.
    useEffect(() => {
      if (!Part) loadLater().then(() => refresh({}));
    }, []);
    return Part ? <Part {...props} /> : <p class="loading" role="status">{t("loading")}</p>;
  }) as LaterParts[Name];
}
