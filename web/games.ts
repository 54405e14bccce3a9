// The games that the page can show, by the name that the server knows them by.

import type { ComponentType } from "preact";
import * as classic from "./classic/parts.ts";
import * as dice from "./dice/parts.ts";
import type { Rule } from "./help/Help.tsx";
import type { Line, PlayerView, RoomView, Settings } from "./protocol.ts";
import type { Here } from "./room/here.ts";
import type { Scene } from "./show/scene.ts";
import { pairs, together } from "./small/parts.ts";
import type { Piece } from "./table/Board.tsx";

interface GameParts {
  Screen: ComponentType;
  /** Who sits where: in the lobby, and in the menu during a game. */
  Seats: ComponentType;
  /** Its part of the menu, during a game. */
  Tools: ComponentType;
  Settings: ComponentType;
  rules: Rule[];
  /** It is dealt words, which may be the room's own or a lesson's. */
  hasCards: boolean;
  /** The settings in a few words each. */
  describe(room: RoomView): string[];
  /** Those that "Was that allowed?" offers, the latest first. */
  endedWords(here: Here): string[];
  /** What was typed about the last word to end. */
  lastTalk(here: Here): Line[];
  piecesOf(here: Here): Piece[];
  sceneOf(here: Here): Scene;
  pawnOf(player: PlayerView, here: Here): { colour: string; team?: string };
}

export const GAMES: Record<Settings["game"], GameParts> = { classic, dice, together, pairs };
export const GAME_NAMES = Object.keys(GAMES) as Settings["game"][];
