// Alias, as games.ts wants it.

import type { Rule } from "../help/Help.tsx";
import type { ClassicView, Line, PlayerView } from "../protocol.ts";
import type { Here } from "../room/here.ts";
import { teamName } from "../text/t.ts";

export { ClassicGame as Screen } from "./Game.tsx";
export { describe, HouseRules as Settings } from "./HouseRules.tsx";
export { sceneOf } from "./scene.ts";
export { piecesOf } from "./table.ts";
export { Teams as Seats } from "./Teams.tsx";
export { TurnTools as Tools } from "./TurnTools.tsx";

export const rules: Rule[] = [
  ["explain", "people"],
  ["forbidden", "mistake"],
  ["move", "pawn"],
  ["open", "timer"],
  ["steal", "mask"],
  ["referee", "whistle"],
  ["lesson", "book"],
];

export const pawnOf = ({ team }: PlayerView) => ({ colour: team, team: teamName(team) });

export function endedWords(here: Here): string[] {
  const { turn, last_turn } = here.game as ClassicView;
  const cards = turn.cards.length ? turn.cards : last_turn?.cards ?? [];
  return cards.flatMap(({ word }) => word ?? []).reverse();
}

export function lastTalk({ game }: Here): Line[] {
  const { turn, stolen } = game as ClassicView;
  return (stolen?.card ?? turn.cards.at(-1))?.talk ?? [];
}

export const hasCards = true;
