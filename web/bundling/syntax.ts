import type { AnyNode } from "acorn";

/** A node of a parsed script, and all those within it. */
export function* nodesIn(node: AnyNode): Generator<AnyNode> {
  yield node;
  for (const child of Object.values(node).flat()) {
    if (typeof child?.type === "string") yield* nodesIn(child);
  }
}
