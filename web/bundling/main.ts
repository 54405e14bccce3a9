// The build's step after `deno bundle`: makes the bundles fit for old browsers, and moves out of the
// first load what it can do without. tools/build_page.py runs it.

import { stop, transform } from "esbuild";
import { LANGUAGES } from "../protocol.ts";
import { oldStyles } from "./old-styles.ts";
import { lowerScript } from "./scripts.ts";
import { firstStyles, isLaterText, laterStyles } from "./split.ts";
import { onPage } from "./texts.ts";

// The page that has no server is built with no folder for printing's texts.
const [page, print] = Deno.args, isPocket = !print;
const read = (name: string) => Deno.readTextFileSync(`${page}/${name}`);
const write = (name: string, text: string) => Deno.writeTextFileSync(`${page}/${name}`, text);

for (const { name } of [...Deno.readDirSync(page!)]) {
  if (name.endsWith(".js")) write(name, await lowerScript(name, read(name), isPocket));
}
const later = isPocket ? ["later.js"] : ["later.js", "stage.js"];
const scripts = { first: read("app.js"), later: later.map(read) };

const styles = read("app.css");
write("old.css", oldStyles(styles + read("old.css")));
write("later.css", laterStyles(styles));
const first = await transform(firstStyles(styles, scripts), { loader: "css", minify: true });
write("app.css", first.code);

// A page fetches only the catalogue that it needs.
const isLater = isLaterText(scripts, isPocket);
for (const code of LANGUAGES) {
  const { text } = await import(`../text/languages/${code}.ts`);
  const onScreen = onPage(text, isPocket);
  const part = (isForLater: boolean) =>
    JSON.stringify(Object.fromEntries(onScreen.filter(([key]) => isLater(key) === isForLater)));
  write(`text-${code}.json`, part(false));
  write(`later-${code}.json`, part(true));
  if (print) Deno.writeTextFileSync(`${print}/text-${code}.json`, JSON.stringify(text));
}
await stop();
