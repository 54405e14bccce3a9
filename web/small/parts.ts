// Together and Pairs, as games.ts wants them: Alias's screens, with other sides.

import * as classic from "../classic/parts.ts";
import { playerColour } from "../classic/table.ts";
import { Players } from "../lobby/Players.tsx";
import type { Rule } from "../help/Help.tsx";
import type { PlayerView } from "../protocol.ts";
import type { Here } from "../room/here.ts";

const SHARED: Rule[] = [["forbidden", "mistake"], ["referee", "whistle"], ["lesson", "book"]];

const small = (own: Rule) => ({
  ...classic,
  Seats: Players,
  rules: [own, ["turn", "timer"] as Rule, ...SHARED],
  pawnOf: (player: PlayerView, here: Here) => ({ colour: playerColour(player.id, here) }),
});

export const together = small(["together", "people"]);
export const pairs = small(["pairs", "people"]);
