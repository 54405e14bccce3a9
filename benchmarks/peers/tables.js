// For each engine: seats six players at a new table, each on a socket of their own. A table's
// `tap` resolves once all six have seen it, and `words` gives the secret as each seat has it.

import { Client as Colyseus } from "@colyseus/sdk";
import { Client, LobbyClient } from "boardgame.io/dist/cjs/client.js";
import { SocketIO } from "boardgame.io/dist/cjs/multiplayer.js";
import { once } from "node:events";
import WebSocket from "ws";
import { Alias } from "./boardgame-game.js";
import { Arrivals, SEATS, TAPS, TURN_SECONDS } from "./turn.js";

const NAMES = Array.from({ length: SEATS }, (_, n) => `Player ${n + 1}`);

function byTurns(arrivals, send, words) {
  const tap = () => {
    const { taps } = arrivals, arrived = arrivals.next();
    send(Math.floor(taps / TAPS.length) % SEATS, TAPS[taps % TAPS.length]);
    return arrived;
  };
  return { tap, words };
}

export async function colyseus([url]) {
  const client = new Colyseus(url), arrivals = new Arrivals(), seats = [];
  for (const [seat, name] of NAMES.entries()) {
    const joining = seat
      ? client.joinById(seats[0].roomId, { name })
      : client.create("alias", { name });
    const room = seats[seat] = await joining;
    await new Promise((resolve) => room.onStateChange.once(resolve));
    room.onStateChange((state) => arrivals.saw(seat, state.taps));
  }
  const words = () => seats.map(({ state }) => state.players.find((player) => player.word)?.word);
  return byTurns(arrivals, (seat, name) => seats[seat].send(name), words);
}

export async function boardgame([server]) {
  const lobby = new LobbyClient({ server }), arrivals = new Arrivals(), seats = [];
  const { matchID } = await lobby.createMatch("alias", { numPlayers: SEATS });
  for (const [seat, playerName] of NAMES.entries()) {
    const { playerID, playerCredentials } = await lobby.joinMatch("alias", matchID, { playerName });
    const multiplayer = SocketIO({
      server,
      socketOpts: { transports: ["websocket"], forceNew: true },
    });
    const client = seats[seat] = Client(
      { game: Alias, multiplayer, matchID, playerID, credentials: playerCredentials, debug: false },
    );
    await new Promise((resolve) => {
      client.subscribe((state) => state && resolve(arrivals.saw(seat, state.G.taps)));
      client.start();
    });
  }
  const words = () => seats.map((client) => client.getState().G.word);
  return byTurns(arrivals, (seat, name) => seats[seat].moves[name](), words);
}

/** With several servers, a table's seats take them by turns. */
export async function aliasgame(urls) {
  const settings = { classic: { finish: 200, stealing: "off", turn_seconds: TURN_SECONDS } };
  const opening = await fetch(`${urls[0]}/api/rooms`, {
    method: "POST",
    body: JSON.stringify({ settings }),
  });
  const { code, token } = await opening.json();
  const arrivals = new Arrivals(), seats = [];
  let card = 0;
  const send = (seat, message) => {
    const arrived = arrivals.next();
    seat.socket.send(JSON.stringify({ ...message, id: `tap number ${arrivals.taps}` }));
    return arrived;
  };
  for (let n = 0; n < SEATS; n++) {
    const socket = new WebSocket(`${urls[n % urls.length]}/api/rooms/${code}/socket`);
    const seat = seats[n] = { socket };
    await once(socket, "open");
    await new Promise((resolve) => {
      socket.on("message", (data) => {
        const message = JSON.parse(data);
        if (message.type === "refusal") throw new Error(message.error);
        if (message.type !== "update") return;
        seat.view = message;
        resolve(arrivals.saw(n, message.seq - 1));
      });
      socket.on("close", (why) => {
        throw new Error(`a socket was closed with ${why}`);
      });
      socket.send(JSON.stringify({ type: "hello", token: n ? null : token }));
    });
  }
  for (const [n, name] of NAMES.entries()) await send(seats[n], { type: "join", name });
  await send(seats[0], { type: "start" });

  const tap = () => {
    const { game, moment } = seats[0].view, at = Number(game.turn.explainer.slice(1)) - 1;
    const play = (n, name, fields) =>
      send(seats[n], {
        type: "play",
        about: moment,
        do: name,
        fields: { by: `p${n + 1}`, ...fields },
      });
    if (game.phase === "finished") return send(seats[0], { type: "start" });
    // A team's first turn has this one tap more.
    if (game.phase === "choosing") return play((at + 1) % SEATS, "choose", { number: 1 });
    return play(at, TAPS[card++ % TAPS.length]);
  };
  return { tap, words: () => seats.map(({ view }) => Object.values(view.you.secrets)[0]) };
}
