import { same } from "../checks/same.ts";
import { text } from "./languages/en.ts";
import { setCatalogue, signed, t, tOr } from "./t.ts";

setCatalogue("en", text);

Deno.test("numbers choose the plural form, and are grouped", () => {
  same(t("settings.words", { n: 1 }), "1 word");
  same(t("settings.words", { n: 3200 }), "3,200 words");
  same([2, 0, -1].map(signed).join(" "), "+2 0 −1");
});

Deno.test("a name is only text, whatever it holds", () => {
  same(t("turn.next", { name: "{team} $&", team: "Red" }), "Then {team} $& explains for Red");
  same(t("turn.explains", { name: "שרה" }), "\u2068שרה\u2069 explains");
});

Deno.test("a key that the catalogue lacks falls back to the server's words", () => {
  same(tOr("refusal.paused", "from the server"), "The game is paused.");
  same(tOr("refusal.new", "from the server"), "from the server");
});
