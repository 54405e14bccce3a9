"""Copies the computer's model into a folder, for --model: `python -m tools.fetch_model FOLDER`."""

import shutil
import sys
from pathlib import Path

from aliasgame.bots.model import from_hub

if __name__ == "__main__":
    files, folder = from_hub(lambda _: None), Path(sys.argv[1])
    if files is None:
        raise SystemExit(1)
    folder.mkdir(parents=True, exist_ok=True)
    for file in files:
        shutil.copyfile(file, folder / file.name)
