// Starts Pyodide from the downloaded packs, and puts more packs into its file system.

import type { loadPyodide, PyodideAPI } from "pyodide";
import { persistently } from "../device/retry.ts";
import { Downloads } from "./downloads.ts";

// If it isn't up by then, it is time to look whether it ever will be.
const DOUBT_MS = 5000;

/** Of a worker, whose script is in static/. */
export const HOME = new URL("..", location.href).href;

export async function openDownloads(onProgress?: () => void): Promise<Downloads> {
  // On a first visit it comes over the network.
  const packs = await persistently(async () => (await fetch("packs.json")).json());
  return Downloads.open(HOME, packs, onProgress);
}

/** A pack is the length of its index, the index as JSON, and then its files, end to end. */
async function indexOf(pack: Blob): Promise<[path: string, start: number, end: number][]> {
  const length = new DataView(await pack.slice(0, 4).arrayBuffer()).getUint32(0);
  const sizes: Record<string, number> = JSON.parse(await pack.slice(4, 4 + length).text());
  let at = 4 + length;
  return Object.entries(sizes).map(([path, size]) => [path, at, at += size]);
}

/** Its files, by name. */
export async function filesOf(pack: Blob): Promise<(name: string) => Blob> {
  const index = await indexOf(pack);
  return (name) => {
    const [, start, end] = index.find(([path]) => path === name)!;
    return pack.slice(start, end, name.endsWith(".wasm") ? "application/wasm" : "text/javascript");
  };
}

export const importFile = (file: Blob) => import(URL.createObjectURL(file));

export async function mount(python: PyodideAPI | Promise<PyodideAPI>, pack: Blob): Promise<void> {
  const [index, bytes, { FS }] = await Promise.all([indexOf(pack), pack.arrayBuffer(), python]);
  for (const folder of new Set(index.map(([path]) => path.replace(/[^/]+$/, "")))) {
    FS.mkdirTree(folder);
  }
  // Each is copied, so that deleting one frees its memory.
  for (const [path, start, end] of index) {
    FS.writeFile(path, new Uint8Array(bytes, start, end - start));
  }
}

/**
 * With the game's pack and those named. Starting Python is most of the wait, so the first start
 * leaves a snapshot of its memory on the device, and later ones begin from that.
 */
export async function startPython(downloads: Downloads, names: string[]): Promise<PyodideAPI> {
  const snapshot = await downloads.readSnapshot();
  const starting = downloads.read("python").then(filesOf).then((file) => boot(file, snapshot));
  const mounting = ["game", ...names].map(async (name) =>
    mount(starting, await downloads.read(name))
  );
  const [python] = await Promise.all([starting, ...mounting]);
  if (!snapshot) {
    python.runPython("import aliasgame.pocket.preloaded");
    // A full device only starts more slowly.
    downloads.keepSnapshot(python.makeMemorySnapshot() as Uint8Array<ArrayBuffer>).catch(() => {});
  }
  // Pyodide would keep those 30 MB for good.
  delete Reflect.get(python, "_api").config._loadSnapshot;
  // For a developer's console, the tests and the benchmarks.
  return Object.assign(self, { pyodide: python }).pyodide;
}

async function boot(file: (name: string) => Blob, snapshot?: Response): Promise<PyodideAPI> {
  const wasm = file("pyodide.asm.wasm");
  const [loader, runtime] = await Promise.all([
    importFile(file("pyodide.mjs")),
    importFile(file("pyodide.asm.mjs")),
  ]);
  const python = (loader.loadPyodide as typeof loadPyodide)({
    // Pyodide puts the name of its WebAssembly after this, where a browser ignores it.
    indexURL: `${URL.createObjectURL(wasm)}#`,
    stdLibURL: URL.createObjectURL(file("python_stdlib.zip")),
    createPyodideModule: runtime.default,
    lockFileContents: await file("pyodide-lock.json").text(),
    _makeSnapshot: !snapshot,
    _loadSnapshot: snapshot?.arrayBuffer(),
  });
  let timer;
  // Where the WebAssembly can't be compiled, Pyodide only waits for ever.
  const doubt = new Promise<never>((_, reject) => {
    timer = setTimeout(async () => {
      if (!WebAssembly.validate(await wasm.arrayBuffer())) reject(new WebAssembly.CompileError());
    }, DOUBT_MS);
  });
  return Promise.race([python, doubt]).finally(() => clearTimeout(timer!));
}
