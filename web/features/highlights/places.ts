// How a game has ended.

import type { Piece } from "../../room/game.ts";
import type { RoomState } from "../../room/state.ts";
import { list, t } from "../../text/t.ts";

export function verdictOf(state: RoomState): string {
  const { winners } = state.game!;
  const names = state.parts.piecesOf(state).flatMap(({ id, name }) =>
    winners.includes(id) ? name : []
  );
  return state.parts.verdict?.(winners.length > 0) ??
    t("winner.title", { n: Math.max(1, names.length), teams: list(names) || t("someone") });
}

/** The winners first, and then the rest by how far they came. Those who are level share a place. */
export function placesOf(state: RoomState): { place: number; pieces: Piece[] }[] {
  const all = state.parts.piecesOf(state);
  const score = ({ id, position }: Piece) => state.game!.winners.includes(id) ? Infinity : position;
  const scores = [...new Set(all.map(score))].sort((a, b) => b - a);
  return scores.map((own) => ({
    place: 1 + all.filter((piece) => score(piece) > own).length,
    pieces: all.filter((piece) => score(piece) === own),
  }));
}
