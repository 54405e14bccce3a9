// Alias Dice, as games.ts wants it.

import type { Rule } from "../help/Help.tsx";

export { DiceGame as Screen } from "./Game.tsx";
export { describe, HouseRules as Settings } from "./HouseRules.tsx";
export { Players as Seats } from "../lobby/Players.tsx";
export { endedWords, lastTalk, pawnOf, piecesOf } from "./table.ts";
export { sceneOf } from "./scene.ts";
export { GiveUpForThem as Tools } from "./Guessing.tsx";

export const rules: Rule[] = [
  ["find", "dice"],
  ["call", "people"],
  ["forbidden", "mistake"],
  ["roll", "timer"],
  ["discs", "pawn"],
  ["referee", "whistle"],
];

export const hasCards = false;
