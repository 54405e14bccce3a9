// The page's only way to the game.

import { toEngine } from "./toEngine.ts";
import { toServer } from "./toServer.ts";

export const transport = IS_POCKET ? toEngine : toServer;
