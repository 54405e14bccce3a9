// Runs a Python script in the very Pyodide that phones get: `run-python.ts SCRIPT FOLDER`. The
// script finds the folder at /work.

import { loadPyodide } from "pyodide";

const [script, root] = Deno.args;
// With a fixed seed the same source compiles to the same bytes, and needs no new download.
const python = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
python.mountNodeFS("/work", root!);
python.runPython(Deno.readTextFileSync(script!));
