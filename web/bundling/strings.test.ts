import { same } from "../checks/same.ts";
import { namer, stringsIn } from "./strings.ts";

const KEYS = ["help", "help.find", "game.dice", "game.dice.ours", "choose.wait.any", "hat.words"];
const named = (script: string) => KEYS.filter(namer(stringsIn(script)));

Deno.test("a script names the keys that it spells out, and no longer ones", () => {
  same(named(`t("help"); const games = { "game.dice": 1 };`), ["help", "game.dice"]);
});

Deno.test("a template names all that it could come out as", () => {
  same(named("t(`game.${name}`)"), ["game.dice"]);
  same(named("t(`game.${name}.ours`)"), ["game.dice.ours"]);
  same(named("t(`${heading}.any`)"), ["choose.wait.any"]);
});

Deno.test("a template with next to nothing of its own names none", () => {
  same(named("f(`${seconds}s`, `${a}.${b}`, 'other')"), []);
});
