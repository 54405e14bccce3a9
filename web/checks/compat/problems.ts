// What would fail in the oldest browsers, in words for whoever wrote it.

import { OLDEST, OLDEST_UNAIDED, type Versions } from "../../bundling/browsers.ts";
import { apisIn } from "./apis.ts";
import { lacking, type Use } from "./data.ts";
import { GUARDED, OPTIONAL, SUPPLIED } from "./excused.ts";
import { stylesIn } from "./styles.ts";
import { syntaxIn } from "./syntax.ts";

const isAmong = (feature: string, names: string[]) =>
  names.some((name) => `${feature}.`.startsWith(`${name}.`));

function isExcused({ feature, place }: Use): boolean {
  return isAmong(feature, OPTIONAL) || Object.entries(GUARDED)
    .some(([file, names]) => place.includes(`/${file}:`) && isAmong(feature, names));
}

function told(uses: Use[], browsers: Versions): string[] {
  const lines = uses.filter((use) => !isExcused(use)).flatMap(({ feature, place }) => {
    const some = lacking(feature, isAmong(feature, SUPPLIED) ? OLDEST_UNAIDED : browsers);
    return some.length ? [`${place}: no ${feature} in ${some.join(" or ")}`] : [];
  });
  return [...new Set(lines)];
}

export function apiProblems(entries: string[]): string[] {
  return told(apisIn(entries), OLDEST);
}

export function syntaxProblems(name: string, script: string, edition: 5 | 2020): string[] {
  try {
    return told(syntaxIn(name, script, edition), OLDEST);
  } catch (error) {
    return [`${name}: newer than ES${edition}: ${error}`];
  }
}

export function styleProblems(name: string, styles: string): string[] {
  const browsers = name === "old.css" ? OLDEST : OLDEST_UNAIDED;
  return told(stylesIn(name, styles, browsers), browsers);
}
