// Alias, as games/all.ts wants it.

import { Teams } from "../../features/seats/Teams.tsx";
import { LEADERS_SHARE } from "../../features/settings/estimate.ts";
import { BY_THE_BOX, type ClassicView, type TalkLine } from "../../protocol.ts";
import type { RoomState } from "../../room/state.ts";
import { later } from "../../ui/later.tsx";
import { describe } from "./describe.ts";
import { ClassicGame } from "./Game.tsx";
import { Picture } from "./Picture.tsx";
import { sceneOf } from "./scene.ts";
import { piecesOf } from "./state.ts";
import { TurnTools } from "./TurnTools.tsx";
import type { AliasParts, Variant } from "./variant.ts";

const SECONDS_A_STEP = 12, BETWEEN_TURNS = 30;

const preset = (changes: object) => ({ classic: { ...BY_THE_BOX.classic, ...changes } });

export function aliasParts(variant: Variant): AliasParts {
  return {
    variant,
    Screen: ClassicGame,
    Seats: Teams,
    Tools: TurnTools,
    Settings: later("AliasRules"),
    Picture,
    help: [
      ["explain", "people"],
      ["forbidden", "mistake"],
      ["move", "pawn"],
      ["open", "timer"],
      ["steal", "mask"],
      ["referee", "whistle"],
      ["lesson", "book"],
    ],
    presets: {
      box: preset({}),
      quick: preset({ finish: 20, turn_seconds: 45, turns: 5, draws_number: true }),
      children: preset({
        finish: 20,
        turn_seconds: 90,
        free_skips: true,
        stealing: "off",
        draws_number: true,
      }),
      classroom: preset({ finish: 30, equal_turns: true }),
    },
    describe: (room) => describe(variant, room),
    seconds(settings, players) {
      const { finish, turn_seconds } = settings.classic;
      const turns = variant.turnsInAll(finish * SECONDS_A_STEP / turn_seconds, settings, players);
      return Math.ceil(turns) * (turn_seconds + BETWEEN_TURNS);
    },
    lastRound: "ending.round",
    wayOn: (phase) => phase === "review" ? "confirm" : "pass",
    endedWords,
    lastTalk,
    piecesOf,
    sceneOf,
  };
}

export const classic = aliasParts({ turnsInAll: (own, { teams }) => own * LEADERS_SHARE * teams });

function endedWords(state: RoomState): string[] {
  const { turn, last_turn } = state.game as ClassicView;
  const cards = turn.cards.length ? turn.cards : last_turn?.cards ?? [];
  return cards.flatMap(({ word }) => word ?? []).reverse();
}

function lastTalk({ game }: RoomState): TalkLine[] {
  const { turn, stolen } = game as ClassicView;
  return (stolen?.card ?? turn.cards.at(-1))?.talk ?? [];
}
