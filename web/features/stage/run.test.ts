import { same } from "../../checks/same.ts";
import { runOf } from "./run.ts";

Deno.test("a run is the correct words since the last that wasn't", () => {
  const run = (...marks: ("correct" | "skip" | "mistake")[]) =>
    runOf(marks.map((mark) => ({ mark })));
  same(run(), 0);
  same(run("correct", "correct"), 2);
  same(run("correct", "skip", "correct"), 1);
  same(run("correct", "mistake"), 0);
});
