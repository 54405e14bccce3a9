// Questions to MDN's compatibility data, whose features are named like "api.Element.animate".

import data from "@mdn/browser-compat-data" with { type: "json" };
import type { Identifier, SimpleSupportStatement } from "@mdn/browser-compat-data/types";
import type { Versions } from "../../bundling/browsers.ts";

/** Something that the page uses, and where. */
export interface Use {
  feature: string;
  place: string;
}

function entryOf(feature: string): Identifier | undefined {
  const within = (entry: Identifier | undefined, name: string) =>
    entry && Object.hasOwn(entry, name) ? entry[name] : undefined;
  return feature.split(".").reduce(within, data as unknown as Identifier);
}

export const isKnown = (feature: string): boolean => Boolean(entryOf(feature)?.__compat);

export function namesUnder(feature: string): string[] {
  return Object.keys(entryOf(feature) ?? {}).filter((name) => name !== "__compat");
}

function isBy(version: unknown, latest: string): boolean {
  return typeof version === "string" && /\d/.test(version) &&
    version.replace("≤", "").localeCompare(latest, "en", { numeric: true }) <= 0;
}

/** The browsers, of those given, that lack it. All of them lack what the data doesn't know. */
export function lacking(feature: string, browsers: Versions, prefix = ""): string[] {
  const support = entryOf(feature)?.__compat?.support ?? {};
  return Object.entries(browsers).filter(([browser, version]) => {
    const holds = (each: SimpleSupportStatement) =>
      isBy(each.version_added, version) && !isBy(each.version_removed, version) && !each.flags &&
      !each.alternative_name && (each.prefix ?? "") === prefix;
    return ![support[browser as keyof Versions] ?? []].flat().some(holds);
  }).map((each) => each.join(" "));
}
