import type { Timer } from "../protocol.ts";
import type { Key } from "../text/t.ts";

/** What a game tells the show: all that is announced, sounded or explained comes from this. */
export interface Scene {
  /** What is going on, and what this player should do. It never has a secret. */
  headline: string;
  /** The players whom the game waits for. */
  awaited: string[];
  /** This device is the one that the table hears, unless it is a television. */
  leads: boolean;
  /** While it runs. */
  timer?: Timer;
  /** Each is marked once, when its key is new. */
  ended?: { key: string; word: string; mark: "correct" | "skip" | "mistake"; told: string };
  occasion?: { key: string; is: "timeUp" | "stealing" | "call" | "won" };
  /** Rules that matter now, the most pressing first. */
  tips: Key[];
}
