// `node boardgame.js PORT`. It keeps its matches in memory, as is its default.

import { Origins, Server } from "boardgame.io/dist/cjs/server.js";
import { Alias } from "./boardgame-game.js";

// Its `run` hands the port straight to Node's `listen`, and takes no host of its own.
const port = { port: Number(process.argv[2]), host: "127.0.0.1" };
await Server({ games: [Alias], origins: [Origins.LOCALHOST] }).run({ port });
console.log("ready");
