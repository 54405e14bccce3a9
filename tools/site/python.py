"""Gathers the Python that a phone runs, without what it never imports, and compiles it."""

import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

from tools.build_page import ROOT, copy_from_npm, deno

_HERE = Path(__file__).parent
_PLATFORM = ["--platform=pyemscripten_2026_0_wasm32", "--python-version=3.14"]
_RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")
_UNUSED_LIBRARY = """
    _pyrepl _pydatetime.py _pyio.py argparse.py bdb.py cProfile.py cmd.py concurrent/interpreters
    configparser.py doctest.py ftplib.py imaplib.py logging/config.py logging/handlers.py
    mailbox.py modulefinder.py multiprocessing optparse.py pdb.py pickletools.py plistlib.py
    poplib.py profile.py pstats.py pyclbr.py pydoc.py shelve.py smtplib.py socketserver.py
    statistics.py symtable.py tabnanny.py trace.py unittest wave.py wsgiref xml/dom xmlrpc zoneinfo
    importlib/metadata urllib/robotparser.py tarfile.py html/parser.py
"""
_UNUSED_PACKAGES = """
    bin **/tests **/*.pyi **/*.pxd **/*.a **/*_tests.*.so numpy/_core/include numpy/f2py numpy/fft
    numpy/ma numpy/polynomial numpy/random numpy/testing reportlab/fonts reportlab/graphics
    reportlab/platypus fsrs/optimizer.py
    aliasgame/cli aliasgame/replay aliasgame/server aliasgame/voice
    aliasgame/storage/postgres aliasgame/storage/sqlite
"""


def gather(work: Path) -> None:
    """Makes runtime/, which starts Python, and packages/, which is its site-packages."""
    runtime, library, packages = work / "runtime", work / "library", work / "packages"
    runtime.mkdir()
    for name in (*_RUNTIME, "python_stdlib.zip"):
        copy_from_npm("pyodide", name, runtime / name)
    shutil.unpack_archive(runtime / "python_stdlib.zip", library)
    _delete(library, _UNUSED_LIBRARY)

    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--no-compile"]
    wheels = [
        "--ignore-requires-python",
        "--only-binary=:all:",
        "--require-hashes",
        "-r",
        str(_HERE / "wheels.txt"),
    ]
    subprocess.run([*pip, *_PLATFORM, *wheels, "--target", str(packages)], check=True)
    ignored = shutil.ignore_patterns("__pycache__")
    shutil.copytree(ROOT / "src" / "aliasgame", packages / "aliasgame", ignore=ignored)
    _delete(packages, _UNUSED_PACKAGES)
    # Only ReportLab and the reader of Anki's files import these, so they come in those packs.
    for name in ("email", "http", "sqlite3"):
        shutil.move(library / name, packages)
    # ReportLab imports Pillow, which has no wheel for a browser. The kit has no pictures.
    (packages / "PIL").mkdir()
    (packages / "PIL" / "__init__.py").write_text("Image = None\n")

    deno("run", "--allow-all", "bundling/run-python.ts", _HERE / "compile_all.py", work)
    # Not deflated, since its pack is, and each import would have to inflate its module.
    with zipfile.ZipFile(runtime / "python_stdlib.zip", "w") as archive:
        for file in files_in(library):
            name = zipfile.ZipInfo(file.relative_to(library).as_posix())
            archive.writestr(name, file.read_bytes())


def files_in(path: Path) -> list[Path]:
    return [path] if path.is_file() else sorted(each for each in path.rglob("*") if each.is_file())


def _delete(folder: Path, patterns: str) -> None:
    for pattern in patterns.split():
        for path in list(folder.glob(pattern)):
            for file in files_in(path):
                file.unlink()
