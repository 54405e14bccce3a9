// Intl.DisplayNames, which Chromium has from 81, for the page's own languages.

/** By the language that they are in, then by the one that they name. The build fills it in. */
declare const LANGUAGE_NAMES: Record<string, Record<string, string>>;

class DisplayNames {
  constructor(private language: string) {}

  of(code: string): string | undefined {
    return LANGUAGE_NAMES[this.language]?.[code];
  }
}

export function supplyLanguageNames(): void {
  if (!("DisplayNames" in Intl)) Object.assign(Intl, { DisplayNames });
}
