import { type Call, callerOf } from "./calls.ts";
import type { Downloads } from "./downloads.ts";
import type { GuessingFunctions } from "./guessing.ts";
import { packsFor } from "./packs.ts";

/** See `GuessingWorker` in aliasgame/pocket/guesser.py. */
export class GuessingWorker {
  private running?: { worker: Worker; stopped: Promise<never>; stop(reason: unknown): void };

  constructor(private downloads: Downloads) {}

  useModel = () => this.ask((call) => call("useModel"));
  guess = (question: Uint8Array) => this.ask((call) => call("guess", question));

  stop(): void {
    this.running?.worker.terminate();
    this.running?.stop(new Error("The guessing worker was stopped."));
    this.running = undefined;
  }

  private async ask<T>(asking: (call: Call<GuessingFunctions>) => Promise<T>): Promise<T> {
    await this.downloads.fetch(packsFor("computer"));
    const { worker, stopped } = this.running ??= this.start();
    return Promise.race([stopped, asking(callerOf(worker))]);
  }

  private start() {
    const worker = new Worker("guessing.js", { type: "module" });
    let stop!: (reason: unknown) => void;
    const stopped = new Promise<never>((_, reject) => stop = reject);
    // The next question starts another.
    worker.onerror = (event) => {
      event.preventDefault();
      this.stop();
    };
    return { worker, stopped, stop };
  }
}
