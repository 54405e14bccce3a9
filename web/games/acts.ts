// The games that take the shared screen's stage in a turn. Alias Dice has its dice there.

import type { Acts } from "../features/stage/act.ts";
import { actOf as alias } from "./classic/act.ts";
import { actOf as hat } from "./hat/act.ts";

export const ACTS: Acts = { classic: alias, together: alias, pairs: alias, hat };
