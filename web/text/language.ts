// Which language the page is in.

import { recall, remember } from "../device/memory.ts";
import { LANGUAGES } from "../protocol.ts";
import { language, setCatalogue } from "./t.ts";

const FALLBACK = "en";
const RETRY_MS = 1500;

const isKnown = (code?: string) => LANGUAGES.some((each) => each === code);

let wanted: string | undefined;

function preferred(): string {
  const asked = navigator.languages.map((tag) => tag.split("-")[0]!.toLowerCase());
  return [recall("language"), ...asked].find(isKnown) ?? FALLBACK;
}

/** Resolves once the page has its words, however long the network takes to come back. */
export async function loadLanguage(code = preferred()): Promise<void> {
  wanted = code;
  while (wanted === code) {
    try {
      const catalogue = await (await fetch(`static/text-${code}.json`)).json();
      if (wanted !== code) return;
      setCatalogue(code, catalogue);
      document.documentElement.lang = code;
      return;
    } catch {
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

export async function chooseLanguage(code: string): Promise<void> {
  remember("language", code);
  await loadLanguage(code);
  dispatchEvent(new Event("languagechange"));
}

/** By default in the language itself, so that whoever speaks it can find it. */
export function languageName(code: string, inLanguage = code): string {
  const name = new Intl.DisplayNames(inLanguage, { type: "language" }).of(code) ?? code;
  return name.charAt(0).toLocaleUpperCase(language()) + name.slice(1);
}
