// The strings in a script, which tell what texts and classes it can ask for.

import { parse } from "acorn";
import { nodesIn } from "./syntax.ts";

/** Each is its fixed parts, between which anything may stand: one part, unless it is a template. */
export function stringsIn(script: string): string[][] {
  const program = parse(script, { ecmaVersion: "latest", sourceType: "module" });
  return [...nodesIn(program)].flatMap((node) => {
    if (node.type === "TemplateLiteral") {
      return [node.quasis.map(({ value }) => value.cooked ?? "")];
    }
    return node.type === "Literal" && typeof node.value === "string" ? [[node.value]] : [];
  });
}

/** `${seconds}s` and the like would fit too many names. */
const isTelling = (parts: string[]) => parts.length === 1 || /[\w.-]{3}/.test(parts.join(" "));

/** A blank has no dot in it, unless it comes first: `game.${name}` is never "game.dice.ours". */
function patternOf(parts: string[]): string {
  const pattern = parts.map((part) => part.replace(/\W/g, "\\$&")).join("[^.]*");
  return parts[0] === "" && parts.length > 1 ? `.*${pattern}` : pattern;
}

/** Whether any of them can come out as a name. */
export function namer(strings: string[][]): (name: string) => boolean {
  const any = new RegExp(`^(?:${strings.filter(isTelling).map(patternOf).join("|")})$`);
  return (name) => any.test(name);
}
