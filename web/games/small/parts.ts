// Together and Pairs, as games/all.ts wants them: Alias's screens, with no teams.

import { Players } from "../../features/seats/Players.tsx";
import { LEADERS_SHARE } from "../../features/settings/estimate.ts";
import type { HelpTopic } from "../../room/game.ts";
import type { GameParts } from "../../room/state.ts";
import { t } from "../../text/t.ts";
import { later } from "../../ui/later.tsx";
import { aliasParts } from "../classic/parts.ts";
import type { Variant } from "../classic/variant.ts";
import { Best } from "./Best.tsx";
import { PairsPicture, TogetherPicture } from "./Pictures.tsx";
import { TogetherGame } from "./TogetherGame.tsx";

const small = (own: HelpTopic, variant: Variant): GameParts => ({
  ...aliasParts(variant),
  Seats: Players,
  help: [own, ["turn", "timer"], ["forbidden", "mistake"], ["referee", "whistle"], [
    "lesson",
    "book",
  ]],
});

export const together: GameParts = {
  ...small(["together", "people"], {
    turnsInAll: (own, { classic }) => Math.min(classic.turns, own),
    OwnRules: later("Turns"),
    describeOwn: ({ turns }) => [t("rules.turns.short", { n: turns })],
    turnTitle: ({ round, last_round }) => t("small.turn", { round, n: last_round! }),
    Result: Best,
  }),
  Screen: TogetherGame,
  Picture: TogetherPicture,
  lastRound: "ending.turn",
  verdict: (isWon) => t(isWon ? "small.won" : "small.lost"),
};

export const pairs: GameParts = {
  ...small(["pairs", "people"], {
    turnsInAll: (own, _, players) => own * LEADERS_SHARE * players / 2,
  }),
  Picture: PairsPicture,
};
