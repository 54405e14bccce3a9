// Alias Dice, as games/all.ts wants it.

import { Players } from "../../features/seats/Players.tsx";
import { LEADERS_SHARE } from "../../features/settings/estimate.ts";
import { BY_THE_BOX } from "../../protocol.ts";
import type { GameParts } from "../../room/state.ts";
import { later } from "../../ui/later.tsx";
import { describe } from "./describe.ts";
import { Picture } from "./Picture.tsx";
import { sceneOf } from "./scene.ts";
import { endedWords, lastTalk, piecesOf } from "./state.ts";

const SECONDS_A_WORD = 35;

// The discs and the word rules stay as the players have them, whatever the pace.
const { finish, search_seconds, explain_seconds } = BY_THE_BOX.dice;
const preset = (changes: object) => ({
  dice: { finish, search_seconds, explain_seconds, ...changes },
});

export const dice: GameParts = {
  Screen: later("DiceGame"),
  Seats: Players,
  Tools: later("GiveUpForThem"),
  Settings: later("DiceRules"),
  isLater: true,
  Picture,
  help: [
    ["find", "dice"],
    ["call", "people"],
    ["forbidden", "mistake"],
    ["roll", "timer"],
    ["discs", "pawn"],
    ["referee", "whistle"],
  ],
  presets: {
    box: preset({}),
    quick: preset({ finish: 7 }),
    children: preset({ finish: 7, search_seconds: 60, explain_seconds: 90 }),
    classroom: preset({ finish: 10 }),
  },
  describe,
  seconds: ({ dice }, players) => dice.finish * LEADERS_SHARE * players / 2 * SECONDS_A_WORD,
  lastRound: "ending.word",
  wayOn: (phase) => phase === "searching" ? undefined : "skip",
  endedWords,
  lastTalk,
  piecesOf,
  sceneOf,
};
