// The second worker, in which the computer guesses: it runs aliasgame.pocket.guessing.

import { serve } from "./calls.ts";
import { loadModel } from "./model.ts";
import { mount, openDownloads, startPython } from "./python.ts";

// The worker is named after its language.
const code = self.name;
const downloads = openDownloads();
const python = downloads
  .then((all) => startPython(all, [`words-${code}`, `clues-${code}`, `guesser-${code}`, "numpy"]));
const guessing = python.then((each) => each.pyimport("aliasgame.pocket.guessing").Guessing(code));

const functions = {
  /** See `GuessingWorker` in aliasgame/pocket/guesser.py. */
  async wake(): Promise<boolean> {
    const [all, guesser] = await Promise.all([downloads, guessing]);
    if (code !== "en") return true;
    if (all.missing.model || all.missing.sentences) return false;
    await mount(python, await all.read("sentences"));
    guesser.use_model(await loadModel(await all.read("model")));
    return true;
  },
  guess: async (question: Uint8Array): Promise<string> => (await guessing).guess(question),
};

export type GuessingFunctions = typeof functions;

serve(functions);
