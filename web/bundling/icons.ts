// Draws the app's icons from app/icon.svg, into the folder that it is given.

import { initWasm, Resvg } from "@resvg/resvg-wasm";

const wasm = new URL("index_bg.wasm", import.meta.resolve("@resvg/resvg-wasm"));
await initWasm(Deno.readFileSync(wasm));

const icon = Deno.readTextFileSync("app/icon.svg");
// A phone cuts its own shape from this one, so the drawing keeps clear of the edges.
const padded = icon.replace('viewBox="0 0 32 32"', 'viewBox="-3 -3 38 38"');
const background = /fill="(#\w+)"/.exec(icon)![1];

const ICONS = [
  ["icon-192", icon, 192, undefined],
  ["icon-512", icon, 512, undefined],
  ["icon-maskable", padded, 512, background],
  ["icon-apple", padded, 180, background],
] as const;

for (const [name, drawing, value, background] of ICONS) {
  const picture = new Resvg(drawing, { fitTo: { mode: "width", value }, background }).render();
  Deno.writeFileSync(`${Deno.args[0]}/${name}.png`, picture.asPng());
}
