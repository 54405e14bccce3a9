"""How long `aliasgame print` takes for the whole box, start included."""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

from aliasgame.words.deck import languages


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        for code in languages():
            for extra in ([], ["--translate", "de" if code == "en" else "en"]):
                command = ["print", code, *extra, "--out", str(Path(folder, "box.pdf"))]
                began = time.perf_counter()
                subprocess.run(
                    [sys.executable, "-m", "aliasgame", *command], check=True, capture_output=True
                )
                print(f"{time.perf_counter() - began:.1f} s  {code} {' '.join(extra)}")


if __name__ == "__main__":
    main()
