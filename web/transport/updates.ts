// An update leaves out what the socket already has. This puts it back.

import type { Change, Update } from "../protocol.ts";

export function completed(update: Update, before: Update | undefined): Update {
  const { room, game, you } = before ?? {};
  return (update.patch ?? []).reduce<Update>(
    (whole, change) => changed(whole, stepsOf(change.path), change) as Update,
    Object.assign({ room, game, you }, update),
  );
}

const stepsOf = (path: string) =>
  path.split("/").slice(1).map((step) => step.replace(/~1/g, "/").replace(/~0/g, "~"));

/** One step of a JSON Patch. It copies what it changes, since screens may hold the old value. */
function changed(old: unknown, [step, ...rest]: string[], change: Change): unknown {
  if (step === undefined) return change.value;
  const inner = changed((old as Record<string, unknown>)[step], rest, change);
  if (!Array.isArray(old)) return { ...old as object, [step]: inner };
  const op = rest.length ? "replace" : change.op, copy = [...old];
  copy.splice(Number(step), op === "add" ? 0 : 1, ...op === "remove" ? [] : [inner]);
  return copy;
}
