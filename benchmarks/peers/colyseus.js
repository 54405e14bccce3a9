// The turn in Colyseus: a schema for the state, and a StateView for each player's secret.
// `node colyseus.js PORT` patches 20 times a second, as is its default. With `at-once` after the
// port it patches only after a move, which its docs give as the way to take control of that.

import { defineRoom, defineServer, Room } from "@colyseus/core";
import { schema, StateView, t } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { draw, SEATS, stepsFor, TURN_SECONDS } from "./turn.js";

const [port, mode] = process.argv.slice(2);

const Card = schema({ word: t.string(), mark: t.string() }, "Card");
const Player = schema({ name: t.string(), team: t.uint8(), word: t.string().view() }, "Player");
const State = schema({
  phase: t.string(),
  taps: t.uint32(),
  explainer: t.uint8(),
  ends: t.float64(),
  steps: t.int8(),
  pawns: t.array("int16"),
  cards: t.array(Card),
  players: t.array(Player),
}, "State");

class Alias extends Room {
  maxClients = SEATS;
  seen = [];

  onCreate() {
    this.state = new State({ phase: "ready", taps: 0, explainer: 0, steps: 0 });
    this.state.pawns.push(0, 0);
    if (mode === "at-once") this.patchRate = null;
    this.tap("ready", "ready", (player) => {
      this.state.assign({ phase: "explaining", ends: Date.now() + 1000 * TURN_SECONDS });
      this.timer = this.clock.setTimeout(() => this.review(player), 1000 * TURN_SECONDS);
      player.word = draw(this.seen, Math.random);
    });
    for (const mark of ["correct", "skip"]) {
      this.tap(mark, "explaining", (player) => {
        this.state.cards.push(new Card({ word: player.word, mark }));
        this.state.steps += stepsFor(mark);
        player.word = draw(this.seen, Math.random);
      });
    }
    this.tap("pass", "explaining", (player) => this.review(player));
    this.tap("confirm", "review", (player) => {
      this.state.pawns[player.team] += this.state.steps;
      this.state.cards.clear();
      this.state.assign({
        phase: "ready",
        steps: 0,
        explainer: (this.state.explainer + 1) % SEATS,
      });
    });
  }

  onJoin(client, { name }) {
    client.userData = new Player({ name, team: this.state.players.length % 2, word: "" });
    this.state.players.push(client.userData);
    client.view = new StateView();
    client.view.add(client.userData);
    if (mode === "at-once") this.broadcastPatch();
  }

  review(player) {
    this.timer.clear();
    this.state.phase = "review";
    player.word = "";
  }

  tap(name, phase, act) {
    this.onMessage(name, ({ userData: player }) => {
      if (this.state.phase !== phase || player !== this.state.players[this.state.explainer]) return;
      act(player);
      this.state.taps += 1;
      if (mode === "at-once") this.broadcastPatch();
    });
  }
}

const transport = new WebSocketTransport();
await defineServer({ transport, greet: false, rooms: { alias: defineRoom(Alias) } })
  .listen(Number(port), "127.0.0.1");
console.log("ready");
