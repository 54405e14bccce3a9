import { type Call, callerOf } from "./calls.ts";
import type { Downloads } from "./downloads.ts";
import type { GuessingFunctions } from "./guessing.ts";
import { computerOf, packsFor } from "./packs.ts";

/** See `GuessingWorker` in aliasgame/pocket/guesser.py. */
export class GuessingWorker {
  private running?: { worker: Worker; stopped: Promise<never>; stop(reason: unknown): void };
  private stops = 0;

  constructor(private downloads: Downloads) {}

  wake = (code: string) => this.ask(code, (call) => call("wake"));
  guess = (code: string, question: Uint8Array) => this.ask(code, (call) => call("guess", question));

  stop(): void {
    this.stops++;
    this.running?.worker.terminate();
    this.running?.stop(new Error("The guessing worker was stopped."));
    this.running = undefined;
  }

  private async ask<T>(
    code: string,
    asking: (call: Call<GuessingFunctions>) => Promise<T>,
  ): Promise<T> {
    const stops = this.stops;
    await this.downloads.fetch(packsFor(computerOf(code)));
    // Or it would start a worker for a language that is no longer wanted.
    if (stops !== this.stops) throw new Error("The guessing worker was stopped.");
    const { worker, stopped } = this.running ??= this.start(code);
    return Promise.race([stopped, asking(callerOf(worker))]);
  }

  private start(name: string) {
    const worker = new Worker("guessing.js", { type: "module", name });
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
