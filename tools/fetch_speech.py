"""Puts the speech model, and a voice for the tests to speak with, in a folder.

`python -m tools.fetch_speech FOLDER`. The folder will also do for --voice-model.
"""

import shutil
import sys
from pathlib import Path

from aliasgame.model_hub import fetch
from aliasgame.voice import model
from tests.support.speech import PIPER, PIPER_VOICES

if __name__ == "__main__":
    converted, folder = model.find(model.DEFAULT), Path(sys.argv[1])
    voice = {end: fetch(PIPER, PIPER_VOICES["ljspeech"] + end) for end in ("", ".json")}
    shutil.copytree(converted, folder)
    for end, file in voice.items():
        shutil.copyfile(file, folder / f"voice.onnx{end}")
