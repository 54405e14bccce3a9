// The games that the page can show, by the name that the server knows them by.

import type { Games } from "../room/state.ts";
import { classic } from "./classic/parts.ts";
import { dice } from "./dice/parts.ts";
import { hat } from "./hat/parts.ts";
import { pairs, together } from "./small/parts.ts";

export const GAMES: Games = { classic, hat, dice, together, pairs };
