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

/** What a player chooses to download: one of these, or a language's code. */
export type Part = "game" | "computer" | "printing" | (string & Record<never, never>);

export function packsFor(part: Part): string[] {
  if (part === "game") return ["python", "game"];
  if (part === "printing") return ["printing"];
  if (part === "computer") return ["words-en", "referee", "clues", "guesser", "model"];
  return [`words-${part}`, "referee", "files"];
}
