// The engine's worker: it runs aliasgame.pocket, and does the downloading.

import type { PyodideAPI } from "pyodide";
import type { PyProxy } from "pyodide/ffi";
import { serve } from "./calls.ts";
import { GuessingWorker } from "./GuessingWorker.ts";
import type { Closing, EngineFunctions, EngineState, Failure } from "./messages.ts";
import { mount, openDownloads, startPython } from "./python.ts";
import { Records } from "./records.ts";

const tell = (changes: EngineState) => postMessage(changes);
const tellProgress = async () => tell({ missing: (await downloads).missing });

const downloads = openDownloads(tellProgress);
const mounting = new Map<string, Promise<void>>(), mounted = new Set<string>();

let begin: (started: { browser: PyProxy; engine: PyProxy }) => void;
const started = new Promise<Parameters<typeof begin>[0]>((resolve) => begin = resolve);

/** See `Install` in aliasgame/pocket/slow_work.py. */
async function install(python: PyodideAPI, path: string): Promise<boolean> {
  const all = await downloads;
  const name = Object.keys(all.packs)
    .find((name) => all.packs[name]!.provides.some((start) => path.startsWith(start)));
  if (!name || mounted.has(name)) return false;
  if (all.missing[name]) tell({ awaited: name });
  if (!mounting.has(name)) mounting.set(name, all.read(name).then((pack) => mount(python, pack)));
  try {
    await mounting.get(name);
  } finally {
    mounting.delete(name);
    tell({ awaited: null });
  }
  mounted.add(name);
  return true;
}

/** Python would wait for ever on a promise that rejects with a DOMException. */
function forPython<Values extends unknown[]>(work: (...values: Values) => Promise<unknown>) {
  return (...values: Values) => work(...values).catch((error) => Promise.reject(new Error(error)));
}

async function start(build: string): Promise<Failure | undefined> {
  const python = await startPython(await downloads, []);
  Object.assign(Reflect.get(python, "_api"), { on_fatal: () => tell({ failure: "crashed" }) });
  const browser = python.pyimport("aliasgame.pocket.browser");
  let records: Records;
  try {
    // Only now, so that a tab which had the game has long since let it go.
    records = await Records.open(() => tell({ failure: "elsewhere" }));
  } catch (error) {
    return (error as Error).name === "VersionError" ? "newer" : "storage";
  }
  const guessing = new GuessingWorker(await downloads);
  const engine = await browser.start(
    { read: forPython(records.read.bind(records)), write: forPython(records.write.bind(records)) },
    forPython((path: string) => install(python, path)),
    {
      wake: forPython(guessing.wake),
      guess: forPython(guessing.guess),
      stop: () => guessing.stop(),
    },
    build,
  );
  if (!engine) return "storage";
  begin({ browser, engine });
}

serve(
  {
    async download(names) {
      const all = await downloads;
      await tellProgress();
      await all.fetch(names);
    },
    async start(build) {
      const failure = await start(build).catch(async (error): Promise<Failure> => {
        console.error(error);
        // In case that is what is wrong, the next try goes without it.
        await (await downloads).deleteSnapshot();
        return error instanceof WebAssembly.CompileError ? "unsupported" : "crashed";
      });
      tell(failure ? { failure } : { isReady: true });
    },
    async request(method, url, headers, body) {
      const [{ browser, engine }, bytes] = await Promise.all([started, body.arrayBuffer()]);
      return browser.answer(engine, method, url, headers, new Uint8Array(bytes))
        .catch((error: unknown) => {
          console.error(error);
          throw error;
        });
    },
    async connect(code, port) {
      const connection = (await started).engine.connect(code, {
        send: (text: string) => port.postMessage(text),
        close: (code: number, reason: string) => port.postMessage({ code, reason }),
      });
      port.onmessage = ({ data }: MessageEvent<string | Closing>) => {
        if (typeof data === "string") return connection.receive(data);
        connection.end();
        connection.destroy();
        port.close();
      };
    },
    async setHidden(isHidden) {
      (await started).engine.set_hidden(isHidden);
    },
  } satisfies EngineFunctions,
);

downloads.catch(() => tell({ failure: "storage" }));
