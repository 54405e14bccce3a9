// Alias, as games.ts wants it.

import type { Rule } from "../help/Help.tsx";
import type { PlayerView } from "../protocol.ts";
import { teamName } from "../text/t.ts";

export { ClassicGame as Screen } from "./Game.tsx";
export { describe, HouseRules as Settings } from "./HouseRules.tsx";
export { Teams as Seats } from "./Teams.tsx";
export { TurnTools as Tools } from "./TurnTools.tsx";

export const rules: Rule[] = [
  ["explain", "people"],
  ["forbidden", "mistake"],
  ["move", "pawn"],
  ["open", "timer"],
  ["steal", "mask"],
];

export const pawnOf = ({ team }: PlayerView) => ({ colour: team, team: teamName(team) });
