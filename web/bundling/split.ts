// Works out, from the scripts' strings, which texts and styles only the later ones need.

import postcss from "postcss";
import selectorParser from "postcss-selector-parser";
import { namer, stringsIn } from "./strings.ts";

export interface Scripts {
  first: string;
  later: string[];
}

// The first script can name any refusal, but only the later one does what leads to these.
const LATER_REFUSALS = new RegExp(`^refusal\\.(${
  [
    "list_|(not_an_)?export|no_glyph|(many|no)_marks|no_idea|voice_busy|no_such_phone",
    // Alias Dice
    "barred|not_letters|(short|long|unknown)_word|jokers|spent|inflected|proper_name|slang|regional",
    // The Hat
    "one_(clue|word|emoji)|only_emoji",
    // A class
    "\\w+_homework|named_by_teacher|small_table",
  ].join("|")
})`);

function onlyLater(first: string[][], later: string[][]): (name: string) => boolean {
  const [inFirst, inLater] = [namer(first), namer(later)];
  return (name) => inLater(name) && !inFirst(name);
}

/** The pocket's page also puts off the many texts that neither of its scripts names. */
export function isLaterText(
  { first, later }: Scripts,
  isPocket: boolean,
): (key: string) => boolean {
  const inFirst = namer(stringsIn(first)), inLater = namer(later.flatMap(stringsIn));
  const isLater = (key: string) => !inFirst(key) && (isPocket || inLater(key));
  return (key) => isLater(key) || LATER_REFUSALS.test(key);
}

/** "picture of-${kind}" is two classes. */
function wordsIn(script: string): string[][] {
  return stringsIn(script).flatMap((parts) => parts.join("\0").split(/\s+/))
    .map((word) => word.split("\0"));
}

/** Without the rules that can match nothing until later.js has come. */
export function firstStyles(styles: string, { first, later }: Scripts): string {
  const isLater = onlyLater(wordsIn(first), later.flatMap(wordsIn));
  const waits = (selector: string) =>
    selectorParser().astSync(selector).first
      .some((part) => part.type === "class" && isLater(part.value));
  const root = postcss.parse(styles);
  root.walkRules((rule) => {
    if (rule.parent?.type === "atrule" && rule.parent.name === "keyframes") return;
    rule.selectors = rule.selectors.filter((selector) => !waits(selector));
    if (!rule.selector) rule.remove();
  });
  return root.toString();
}

/** All the rules again, since their order decides between them. A font is declared only once. */
export function laterStyles(styles: string): string {
  const root = postcss.parse(styles);
  root.walkAtRules("font-face", (rule) => void rule.remove());
  return root.toString();
}
