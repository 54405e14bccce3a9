// The page's hold on the engine's worker, in a phone that plays with no server.

import { type Call, callerOf } from "../engine/calls.ts";
import type { EngineFunctions, EngineState, Failure } from "../engine/messages.ts";

const NEEDED = ["WebAssembly", "Worker", "DecompressionStream", "BroadcastChannel", "indexedDB"];

export const engine: EngineState = {};
export const watchers = new Set<() => void>();

let worker: Worker | undefined, onFailure: (error: Error) => void;
let failed: Promise<never>;

export function tellWatchers(): void {
  for (const watcher of watchers) watcher();
}

function change(changes: EngineState): void {
  if (engine.failure) return;
  Object.assign(engine, changes);
  if (changes.failure) {
    worker?.terminate();
    onFailure(new Error(changes.failure));
  }
  tellWatchers();
}

function obstacle(): Failure | undefined {
  if (!isSecureContext) return "insecure";
  if (!NEEDED.every((name) => name in globalThis)) return "unsupported";
  if (!("caches" in globalThis)) return "storage";
}

export function openEngine(): void {
  failed = new Promise((_, reject) => onFailure = reject);
  failed.catch(() => {});
  const failure = obstacle();
  if (failure) return change({ failure });
  // The newest tab has the game. engine/records.ts stops one that is too fast asleep to hear this.
  const tabs = new BroadcastChannel("aliasgame");
  tabs.postMessage("opened");
  tabs.onmessage = () => change({ failure: "elsewhere" });
  worker = new Worker("static/worker.js", { type: "module" });
  // A page that the browser keeps for its Back button must not go on holding the store.
  addEventListener("pagehide", () => worker!.terminate());
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  worker.onmessage = ({ data }) => change(data);
  // With no message, its script never came.
  worker.onerror = ({ message }) =>
    engine.missing || change({ failure: message ? "unsupported" : "crashed" });
}

/** Rejects if the engine has failed, or fails before it answers. */
export const call: Call<EngineFunctions> = (name, ...values) =>
  engine.failure
    ? failed
    : Promise.race([failed, callerOf<EngineFunctions>(worker!)(name, ...values)]);
