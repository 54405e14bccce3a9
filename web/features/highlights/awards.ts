import type { Tally } from "../../protocol.ts";

const MEASURES = {
  explainer: (tally: Tally) => tally.explained,
  guesser: (tally: Tally) => tally.guessed,
  thief: (tally: Tally) => tally.stolen,
  careful: (tally: Tally) => tally.mistakes ? 0 : tally.explained,
  brave: (tally: Tally) => tally.cards - tally.explained,
};

export interface Award {
  award: keyof typeof MEASURES;
  players: string[];
  n: number;
}

/** The first three go to the best. The last two go to those who have none yet. */
export function awardsFor(tallies: Record<string, Tally>, knowsGuessers = true): Award[] {
  const awards: Award[] = [];
  for (
    const [award, measure] of Object.entries(MEASURES) as [Award["award"], typeof MEASURES.brave][]
  ) {
    if (!knowsGuessers && (award === "guesser" || award === "thief")) continue;
    const isKindness = award === "careful" || award === "brave";
    const open = Object.keys(tallies)
      .filter((id) => !isKindness || !awards.some(({ players }) => players.includes(id)));
    const n = Math.max(0, ...open.map((id) => measure(tallies[id]!)));
    if (n) awards.push({ award, n, players: open.filter((id) => measure(tallies[id]!) === n) });
  }
  return awards;
}
