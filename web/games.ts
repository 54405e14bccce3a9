// The games that the page can show, by the name that the server knows them by.

import type { ComponentType } from "preact";
import { ClassicGame } from "./classic/Game.tsx";
import { describeHouseRules, HouseRules } from "./classic/HouseRules.tsx";
import { TurnTools } from "./classic/TurnTools.tsx";
import type { Settings } from "./protocol.ts";

interface GameParts {
  Screen: ComponentType;
  /** Its part of the menu, during a game. */
  Tools: ComponentType;
  HouseRules: ComponentType;
  describe(settings: Settings): string[];
}

export const GAMES: Record<Settings["game"], GameParts> = {
  classic: { Screen: ClassicGame, Tools: TurnTools, HouseRules, describe: describeHouseRules },
};
