// The rooms in which this browser has had a lesson. Practice takes in the words missed there.

import { recall, remember, tokenFor } from "../../device/storage.ts";
import { MOST_LESSONS } from "../../protocol.ts";

const codes = () => recall("lessons")?.match(/\w+/g) ?? [];

export function noteLesson(code: string): void {
  const others = codes().filter((other) => other !== code);
  remember("lessons", [code, ...others].slice(0, MOST_LESSONS).join());
}

/** This browser's token for each, by the room's code. */
export function lessonTokens(): Record<string, string | undefined> {
  return Object.fromEntries(codes().slice(0, MOST_LESSONS).map((code) => [code, tokenFor(code)]));
}
