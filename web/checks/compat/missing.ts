// Prints the built-ins and DOM APIs that the named browser's oldest version lacks, as JSON. The
// browser tests delete them from today's Chromium.

import { OLDEST, type Versions } from "../../bundling/browsers.ts";
import { isKnown, lacking, namesUnder } from "./data.ts";

const [browser] = Deno.args as [keyof Versions];

const isMissing = (feature: string) =>
  isKnown(feature) && lacking(feature, OLDEST).includes(`${browser} ${OLDEST[browser]}`);

/** Paths from the window, in the data's names. Members come before what holds them. */
function missingUnder(home: string, path: string[]): string[][] {
  return namesUnder(home).flatMap((name) => {
    const feature = `${home}.${name}`, own = [...path, name];
    const hasMembers = !path.length || path.join() === "Intl";
    return [...hasMembers ? missingUnder(feature, own) : [], ...isMissing(feature) ? [own] : []];
  });
}

const missing = ["api", "javascript.builtins"].flatMap((home) => missingUnder(home, []));
console.log(JSON.stringify(missing));
