"""Bundles web/ into the package, with the fonts and texts that printing shares with it.

Run it after changing the page: `python tools/build_page.py`.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from fontTools import subset

ROOT = Path(__file__).resolve().parent.parent
WEB = ROOT / "web"
BUILT = ROOT / "src" / "aliasgame" / "server" / "static"
FOR_PRINT = ROOT / "src" / "aliasgame" / "printing" / "built"

# Files that npm packages bring: the name in the page, the package, and the path inside it.
_FROM_NPM = (
    ("nunito.woff2", "@fontsource/nunito", "files/nunito-latin-800-normal.woff2"),
    ("nunito-cyrillic.woff2", "@fontsource/nunito", "files/nunito-cyrillic-800-normal.woff2"),
    ("nunito-licence.txt", "@fontsource/nunito", "LICENSE"),
    ("preact-licence.txt", "preact", "LICENSE"),
)
_PRINT_FONTS = {"bold": "700Bold/Nunito_700Bold.ttf", "plain": "400Regular/Nunito_400Regular.ttf"}
# The letters of the seven languages and their neighbours. Any other is drawn in the system's font.
_LETTERS = {
    "nunito.woff2": "20-7e,a0,a1,ab,b7,bb,bf-ff,152,153,2013,2014,2019,201c-201e,2026,2212",
    "nunito-cyrillic.woff2": "401,404,406,407,410-44f,451,454,456,457,490,491",
}
_COPY = """
const [target, name, path] = Deno.args;
Deno.copyFileSync(new URL(path, import.meta.resolve(`${name}/package.json`)), target);
"""
# A page fetches only the catalogue that it needs.
_CATALOGUES = """
const [page, print, ...codes] = Deno.args;
for (const code of codes) {
  const { text } = await import(`./text/languages/${code}.ts`);
  const onScreen = (key, value) => key.startsWith("paper.") ? undefined : value;
  Deno.writeTextFileSync(`${page}/text-${code}.json`, JSON.stringify(text, onScreen));
  Deno.writeTextFileSync(`${print}/text-${code}.json`, JSON.stringify(text));
}
"""


def deno(*arguments: str | Path) -> None:
    # The deno wheel's own finder fails under pip's build isolation.
    program = shutil.which("deno") or shutil.which("deno", path=Path(sys.executable).parent)
    if program is None:
        raise SystemExit("Building the page needs Deno: pip install deno")
    # The system's certificates too, for networks that inspect TLS.
    environment = {"DENO_TLS_CA_STORE": "mozilla,system", "DENO_NO_UPDATE_CHECK": "1", **os.environ}
    command = [program, "--quiet", *map(str, arguments)]
    subprocess.run(command, cwd=WEB, env=environment, check=True)


def bundle_scripts() -> None:
    bundle = ("bundle", "--minify", "--platform=browser")
    deno(*bundle, "--output", BUILT / "worklet.js", "voice/worklet.ts")
    deno(*bundle, "--format=iife", "--output", BUILT / "early.js", "early.ts")
    deno(*bundle, "--code-splitting", "--outdir", BUILT, "main.tsx", "later.ts")
    # What the two have in common is the whole of the first.
    (BUILT / "main.js").unlink()
    (common,) = BUILT.glob("chunk-*.js")
    common.rename(BUILT / "app.js")
    later = BUILT / "later.js"
    later.write_bytes(later.read_bytes().replace(common.name.encode(), b"app.js"))


def trim_font(file: Path, letters: str) -> None:
    options = ["--layout-features=kern,tnum", "--no-hinting", "--flavor=woff2"]
    subset.main([str(file), f"--unicodes={letters}", *options, f"--output-file={file}"])


def build() -> None:
    for folder in (BUILT, FOR_PRINT):
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
    deno("install", "--frozen")
    bundle_scripts()
    deno("bundle", "--minify", "--output", BUILT / "app.css", "main.css", "--external=*.woff2")
    for name, package, path in _FROM_NPM:
        deno("eval", _COPY, BUILT / name, package, path)
    for name, letters in _LETTERS.items():
        trim_font(BUILT / name, letters)
    deno(
        "eval",
        _CATALOGUES,
        BUILT,
        FOR_PRINT,
        *(file.stem for file in WEB.glob("text/languages/*.ts")),
    )
    for name, path in _PRINT_FONTS.items():
        deno("eval", _COPY, FOR_PRINT / f"{name}.ttf", "@expo-google-fonts/nunito", path)
    shutil.copyfile(WEB / "icon.svg", BUILT / "icon.svg")
    # Last, because it is the sign of a finished build.
    shutil.copyfile(WEB / "index.html", BUILT / "index.html")


if __name__ == "__main__":
    build()
