import { same } from "../checks/same.ts";
import { LANGUAGES } from "../protocol.ts";
import { text as english } from "./languages/en.ts";
import type { Catalogue, Key } from "./t.ts";

const forms = (entry: Catalogue[Key]) => typeof entry === "string" ? [entry] : Object.values(entry);
const blanks = (text: string) => [...new Set(text.match(/\{\w+\}/g))].sort().join();

for (const code of LANGUAGES) {
  const { text }: { text: Catalogue } = await import(`./languages/${code}.ts`);
  const keys = Object.keys(english) as Key[];

  Deno.test(`${code} has every text, with the same blanks`, () => {
    const wrong = keys.filter((key) =>
      forms(text[key]).some((form) => blanks(form) !== blanks(forms(english[key]).at(-1)!))
    );
    same(wrong.join(), "");
  });

  Deno.test(`${code} has every plural form that its whole numbers take`, () => {
    const rules = new Intl.PluralRules(code);
    const needed = Array.from({ length: 200 }, (_, n) => rules.select(n));
    const lacking = keys.filter((key) => {
      const entry = text[key];
      return typeof entry !== "string" && needed.some((form) => !(form in entry));
    });
    same(lacking.join(), "");
  });
}
