// All that the engine needs comes in packs, which tools/site/packs.py makes. A pack is gzipped and
// cut into pieces, each named by its hash, so that a download can stop and go on with any host.

export interface Pack {
  id: string;
  /** Each piece's SHA-256 in hex, and its size. */
  pieces: [string, number][];
  /** How the paths of its files start, for those that Python asks for by path. */
  provides: string[];
}

export type Packs = Record<string, Pack>;

/** What a player chooses to download: one of these, a language's code, or its computer. */
export type Part = "game" | "model" | "printing" | (string & Record<never, never>);

export const computerOf = (language: string): Part => `computer-${language}`;

export const languageOf = (part: Part): string | undefined => /^computer-(\w+)$/.exec(part)?.[1];

export function packsFor(part: Part): string[] {
  const code = languageOf(part);
  if (code) return [`words-${code}`, "referee", `clues-${code}`, `guesser-${code}`, "numpy"];
  if (part === "game") return ["python", "game"];
  if (part === "printing") return ["printing"];
  if (part === "model") return [...packsFor(computerOf("en")), "sentences", "model"];
  return [`words-${part}`, "referee", "files"];
}
