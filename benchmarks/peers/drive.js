// `node drive.js ENGINE TABLES PACE SECONDS URL…`: each table taps every PACE seconds.
// It prints a line of JSON when one table has played, when the timing starts, and when it ends.

import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import * as engines from "./tables.js";
import { TAPS } from "./turn.js";

const [engine, count, pace, seconds, ...urls] = process.argv.slice(2);
const AT_ONCE = 16, WARM_UP_SECONDS = 9;

async function tell(figures) {
  console.log(JSON.stringify(figures));
  await once(process.stdin, "data");
}

/** Some taps in, so that the tables are at every point of a turn. */
async function seated(taps) {
  const table = await engines[engine](urls);
  for (let n = 0; n < taps; n++) await table.tap();
  return table;
}

const first = await seated(3);
if (first.words().filter(Boolean).length !== 1) throw new Error("one seat should have the word");
await tell({});

const tables = [first];
let opened = 1;
await Promise.all(Array.from({ length: AT_ONCE }, async () => {
  while (opened < count) tables.push(await seated(opened++ % TAPS.length));
}));

let times = [];
const began = performance.now();
tables.forEach(async (table) => {
  // At random, since evenly spaced taps would never have to wait for each other.
  for (let due = began + 1000 * pace * Math.random();; due += 1000 * pace) {
    await sleep(Math.max(0, due - performance.now()));
    const sent = performance.now();
    await table.tap();
    times.push(performance.now() - sent);
  }
});
await sleep(1000 * WARM_UP_SECONDS);
await tell({});
times = [];
await sleep(1000 * seconds);
const sorted = times.toSorted((a, b) => a - b),
  at = (share) => sorted[Math.floor(share * sorted.length)];
await tell({ moves: sorted.length, median: at(0.5), p99: at(0.99) });
process.exit();
