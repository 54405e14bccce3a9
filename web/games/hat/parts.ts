// The Hat, as games/all.ts wants it.

import { Teams } from "../../features/seats/Teams.tsx";
import { BY_THE_BOX, type FishbowlView } from "../../protocol.ts";
import type { GameParts, RoomState } from "../../room/state.ts";
import { t } from "../../text/t.ts";
import { later } from "../../ui/later.tsx";
import { Picture } from "./Picture.tsx";
import { sceneOf } from "./scene.ts";
import { piecesOf } from "./state.ts";

// With its share of the time between turns.
const SECONDS_A_WORD = 14;

const preset = (changes: object) => ({ fishbowl: { ...BY_THE_BOX.fishbowl, ...changes } });
const cardsOf = ({ game }: RoomState) => (game as FishbowlView).turn.cards;

export const hat: GameParts = {
  Screen: later("HatGame"),
  isLater: true,
  Picture,
  Seats: Teams,
  Tools: later("HatTools"),
  Settings: later("HatRules"),
  help: [["hat", "hat"], ["rounds", "people"], ["draw", "timer"], ["forbidden", "mistake"]],
  presets: {
    box: preset({}),
    quick: preset({ words_each: 3 }),
    children: preset({ words_each: 3, turn_seconds: 45 }),
    classroom: preset({ words_each: 4 }),
  },
  describe: ({ settings: { fishbowl: rules, table_size }, players, words_in_play }) => [
    rules.rounds.map((kind) => t(`round.${kind}`)).join(", "),
    words_in_play < rules.words_each * (table_size ?? players.length)
      ? t("settings.words", { n: words_in_play })
      : t("rules.words_each.short", { n: rules.words_each }),
    t("rules.seconds.short", { n: rules.turn_seconds }),
    ...rules.foreign_languages ? [t("rules.foreign_languages")] : [],
  ],
  seconds: ({ fishbowl }, players) =>
    Math.max(4, players) * fishbowl.words_each * fishbowl.rounds.length * SECONDS_A_WORD,
  lastRound: "ending.points",
  wayOn: (phase) => phase === "review" ? "confirm" : "pass",
  endedWords: (state) => cardsOf(state).flatMap(({ word }) => word ?? []).reverse(),
  lastTalk: (state) => cardsOf(state).at(-1)?.talk ?? [],
  piecesOf,
  sceneOf,
};
