"""Bundles web/ into the package. Run it after changing the page: `python tools/build_page.py`."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
WEB = ROOT / "web"
BUILT = ROOT / "src" / "aliasgame" / "server" / "static"

# Files that npm packages bring: the name in the page, the package, and the path inside it.
_FROM_NPM = (
    ("nunito.woff2", "@fontsource/nunito", "files/nunito-latin-800-normal.woff2"),
    ("nunito-cyrillic.woff2", "@fontsource/nunito", "files/nunito-cyrillic-800-normal.woff2"),
    ("nunito-licence.txt", "@fontsource/nunito", "LICENSE"),
    ("preact-licence.txt", "preact", "LICENSE"),
)
_COPY = """
const [target, name, path] = Deno.args;
Deno.copyFileSync(new URL(path, import.meta.resolve(`${name}/package.json`)), target);
"""
# A page fetches only the catalogue that it needs.
_CATALOGUES = """
for (const code of Deno.args.slice(1)) {
  const { text } = await import(`./text/languages/${code}.ts`);
  Deno.writeTextFileSync(`${Deno.args[0]}/text-${code}.json`, JSON.stringify(text));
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


def build() -> None:
    shutil.rmtree(BUILT, ignore_errors=True)
    BUILT.mkdir()
    deno("install", "--frozen")
    deno("bundle", "--minify", "--platform=browser", "--output", BUILT / "app.js", "main.tsx")
    deno("bundle", "--minify", "--output", BUILT / "app.css", "main.css", "--external=*.woff2")
    for name, package, path in _FROM_NPM:
        deno("eval", _COPY, BUILT / name, package, path)
    deno("eval", _CATALOGUES, BUILT, *(file.stem for file in WEB.glob("text/languages/*.ts")))
    shutil.copyfile(WEB / "icon.svg", BUILT / "icon.svg")
    # Last, because it is the sign of a finished build.
    shutil.copyfile(WEB / "index.html", BUILT / "index.html")


if __name__ == "__main__":
    build()
