import type { Catalogue, Key } from "./languages/catalogue.ts";

export type { Catalogue, Key };
type Values = Record<string, string | number>;

let code: string, catalogue: Catalogue, plurals: Intl.PluralRules, numbers: Intl.NumberFormat;
let lists: Intl.ListFormat;

export function setCatalogue(language: string, text: Catalogue): void {
  [code, catalogue] = [language, text];
  plurals = new Intl.PluralRules(code);
  numbers = new Intl.NumberFormat(code);
  lists = new Intl.ListFormat(code);
}

export function addTexts(texts: Catalogue): void {
  Object.assign(catalogue, texts);
}

export const language = (): string => code;

const RIGHT_TO_LEFT = /[\u0590-\u08ff\u200f\ufb1d-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** A right-to-left name would otherwise reorder the sentence around it. */
function isolated(text: string): string {
  return RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text;
}

/** The text for a key, with its {blanks} filled. `n` chooses between plural forms. */
export function t(key: Key, values: Values = {}): string {
  const entry = catalogue[key];
  const text = typeof entry === "string"
    ? entry
    : entry[plurals.select(Number(values.n))] ?? entry.other;
  return text.replace(/\{(\w+)\}/g, (_, name: string) => {
    const value = values[name] ?? "";
    return typeof value === "number" ? numbers.format(value) : isolated(value);
  });
}

/** For keys that the server names, which this catalogue may lack. */
export function tOr(key: string, fallback: string, values?: Values): string {
  return key in catalogue ? t(key as Key, values) : fallback;
}

let teamNames: Partial<Record<string, string>> = {};

/** Those that the players of the open room have given. */
export function setTeamNames(names: typeof teamNames): void {
  teamNames = names;
}

export function teamName(team: string): string {
  return teamNames[team] ?? tOr(`team.${team}`, team);
}

export function list(items: string[]): string {
  return lists.format(items.map(isolated));
}

/** +2, 0 or −1. */
export function signed(steps: number): string {
  return `${steps > 0 ? "+" : steps < 0 ? "−" : ""}${Math.abs(steps)}`;
}

export const hasLetters = (text: string): boolean => text.toLowerCase() !== text.toUpperCase();
