// Rewrites the bundled scripts, Preact included, in syntax that the oldest browsers can read.

import { transform } from "esbuild";
import { minify } from "terser";
import { LANGUAGES } from "../protocol.ts";
import { IN_ES5, OLDEST } from "./browsers.ts";

function languageNames(): Record<string, Record<string, string | undefined>> {
  return Object.fromEntries(LANGUAGES.map((language) => {
    const names = new Intl.DisplayNames(language, { type: "language" });
    return [language, Object.fromEntries(LANGUAGES.map((code) => [code, names.of(code)]))];
  }));
}

export async function lowerScript(
  name: string,
  script: string,
  isPocket: boolean,
): Promise<string> {
  const { code } = await transform(script, {
    sourcefile: name,
    target: IN_ES5.includes(name)
      ? "es5"
      : ["es2020", `chrome${OLDEST.chrome}`, `ios${OLDEST.safari_ios}`],
    format: ["app.js", "later.js", "stage.js"].includes(name) ? "esm" : undefined,
    define: { LANGUAGE_NAMES: JSON.stringify(languageNames()), IS_POCKET: String(isPocket) },
    minify: true,
    charset: "utf8",
    // Otherwise it is left to throw when it is reached.
    logOverride: { "unsupported-regexp": "error" },
  });
  if (name !== "app.js") return code;
  // Slower than esbuild, but it wins back most of what the older syntax costs the first load.
  return (await minify(code, { module: true, ecma: 2019, compress: { passes: 2 } })).code!;
}
