// The second worker, in which the computer players guess: it runs aliasgame.pocket.guessing.

import { serve } from "./calls.ts";
import { loadModel } from "./model.ts";
import { openDownloads, startPython } from "./python.ts";

const downloads = openDownloads();
const guessing = downloads
  .then((all) => startPython(all, ["words-en", "clues", "guesser"]))
  .then((python) => python.pyimport("aliasgame.pocket.guessing").Guessing());

const functions = {
  async useModel(): Promise<void> {
    (await guessing).use_model(await loadModel(await (await downloads).read("model")));
  },
  guess: async (question: Uint8Array): Promise<string> => (await guessing).guess(question),
};

export type GuessingFunctions = typeof functions;

serve(functions);
