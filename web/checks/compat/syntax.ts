// The syntax of a built script.

import { type AnyNode, parse } from "acorn";
import { nodesIn } from "../../bundling/syntax.ts";
import type { Use } from "./data.ts";

function featureOf(node: AnyNode): string | false | undefined {
  switch (node.type) {
    case "ChainExpression":
      return "operators.optional_chaining";
    case "LogicalExpression":
      return node.operator === "??" && "operators.nullish_coalescing";
    case "ImportExpression":
      return "operators.import";
    case "MetaProperty":
      return node.meta.name === "import" && "operators.import_meta";
    case "Literal":
      return /\(\?<[=!]/.test(node.regex?.pattern ?? "") &&
        "regular_expressions.lookbehind_assertion";
  }
}

/** Throws for what is newer than ES2020, the first edition that the oldest browsers lack part of. */
export function syntaxIn(name: string, script: string, edition: 5 | 2020): Use[] {
  const sourceType = edition === 5 ? "script" : "module";
  return [...nodesIn(parse(script, { ecmaVersion: edition, sourceType }))].flatMap((node) => {
    const feature = featureOf(node);
    return feature ? [{ feature: `javascript.${feature}`, place: name }] : [];
  });
}
