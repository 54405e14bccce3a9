"""Writes site/, the game for a phone with no server: `python -m tools.site [PROJECT_URL]`.

With that address, the page links to it as the place to get the server from.
"""

import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

from aliasgame.bots.model import from_hub
from tools.build_page import ROOT, copy_from_npm
from tools.site import page, python
from tools.site.packs import write_packs

SITE = ROOT / "site"

_LICENCES = ("licen", "copying")
# Each path is from the package's entry.
_NPM_LICENCES = {
    "@huggingface/tokenizers": "../LICENSE",
    "idb": "../LICENSE",
    "workbox-routing": "LICENSE",
}


def build(project: str | None) -> None:
    if (model := from_hub(lambda _: None)) is None:
        raise SystemExit("The site includes the computer's model, which couldn't be downloaded.")
    with TemporaryDirectory() as folder, ThreadPoolExecutor() as threads:
        work, site = Path(folder, "work"), Path(folder, "site")
        work.mkdir()
        site.mkdir()
        writing = threads.submit(page.write_page, site / "static")
        python.gather(work)
        packs = write_packs(work, model, site / "packs")
        writing.result()
        page.write_entries(site, packs, project)
        write_licences(work, site / "licences.txt")
        shutil.rmtree(SITE, ignore_errors=True)
        shutil.move(site, SITE)
    megabytes = sum(file.stat().st_size for file in python.files_in(SITE)) / 1e6
    print(f"Wrote {SITE} ({megabytes:.0f} MB). Any static host can serve it, over HTTPS.")


def write_licences(work: Path, target: Path) -> None:
    texts, packages = {"NOTICE": ROOT / "NOTICE", "LICENSE": ROOT / "LICENSE"}, work / "packages"
    for number, (package, path) in enumerate(_NPM_LICENCES.items()):
        texts[package] = work / f"licence-{number}"
        copy_from_npm(package, path, texts[package], is_open=False)
    for file in python.files_in(packages):
        if any(word in file.name.lower() for word in _LICENCES) and file.suffix != ".pyc":
            texts[file.relative_to(packages).as_posix()] = file
    parts = (f"==== {name} ====\n\n".encode() + file.read_bytes() for name, file in texts.items())
    target.write_bytes(b"\n\n".join(parts))


if __name__ == "__main__":
    build(sys.argv[1] if sys.argv[1:] else None)
