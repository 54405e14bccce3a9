// The turn in boardgame.io: server-only moves, and a playerView that hides the secret.

import { INVALID_MOVE } from "boardgame.io/dist/cjs/core.js";
import { draw, stepsFor, TURN_SECONDS } from "./turn.js";

const tap = (phase, act) => ({
  client: false,
  move(context) {
    if (context.G.phase !== phase) return INVALID_MOVE;
    act(context);
    context.G.taps += 1;
  },
});

function deal({ G, random }) {
  G.secret.word = draw(G.secret.seen, () => random.Number());
}

const marking = (mark) =>
  tap("explaining", (context) => {
    context.G.cards.push({ word: context.G.secret.word, mark });
    context.G.steps += stepsFor(mark);
    deal(context);
  });

export const Alias = {
  name: "alias",
  disableUndo: true,
  setup: () => ({
    phase: "ready",
    taps: 0,
    steps: 0,
    pawns: [0, 0],
    cards: [],
    secret: { word: "", seen: [] },
  }),
  playerView: ({ G: { secret, ...shown }, ctx, playerID }) => ({
    ...shown,
    word: playerID === ctx.currentPlayer ? secret.word : "",
  }),
  moves: {
    ready: tap("ready", (context) => {
      Object.assign(context.G, { phase: "explaining", ends: Date.now() + 1000 * TURN_SECONDS });
      deal(context);
    }),
    correct: marking("correct"),
    skip: marking("skip"),
    pass: tap("explaining", ({ G }) => {
      G.phase = "review";
      G.secret.word = "";
    }),
    confirm: tap("review", ({ G, ctx, events }) => {
      G.pawns[ctx.currentPlayer % 2] += G.steps;
      Object.assign(G, { phase: "ready", steps: 0, cards: [] });
      events.endTurn();
    }),
  },
};
