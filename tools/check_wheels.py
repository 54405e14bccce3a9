"""Checks that the game installs from wheels alone, on every Python and system that it supports.

It resolves the dependencies, the voice extra and the build's requirements for each, and installs
nothing. Run it with `python -m tools.check_wheels`.
"""

import os
import subprocess
import sys
import tomllib
from concurrent.futures import ThreadPoolExecutor
from itertools import product
from pathlib import Path
from typing import NamedTuple

from packaging.requirements import Requirement

ROOT = Path(__file__).resolve().parent.parent
UV = Path(sys.executable).parent / "uv"


class System(NamedTuple):
    target: str
    """As uv names it."""
    sys_platform: str
    machine: str
    release: str = ""
    macos: str = ""


PYTHONS = ("3.11", "3.12", "3.13", "3.14", "3.15")
SYSTEMS = {
    "Windows": System("x86_64-pc-windows-msvc", "win32", "AMD64", "10"),
    "Intel Mac": System("x86_64-apple-darwin", "darwin", "x86_64", "22.6.0", "13.0"),
    "Arm Mac, macOS 13": System("aarch64-apple-darwin", "darwin", "arm64", "22.6.0", "13.0"),
    "Arm Mac, macOS 14": System("aarch64-apple-darwin", "darwin", "arm64", "23.6.0", "14.0"),
    "x86 Linux": System("x86_64-manylinux_2_28", "linux", "x86_64", "6.1.0-9-amd64"),
    "Arm Linux": System("aarch64-manylinux_2_28", "linux", "aarch64", "6.1.0-9-arm64"),
}


def requirements(python: str, system: System) -> dict[str, Requirement]:
    """By name, those that apply there. uv can't be told a system's release, so it is done here."""
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    project, build = settings["project"], settings["build-system"]["requires"]
    there = {
        "python_version": python,
        "sys_platform": system.sys_platform,
        "platform_machine": system.machine,
        "platform_release": system.release,
    }
    found = {}
    for line in [*project["dependencies"], *project["optional-dependencies"]["voice"], *build]:
        requirement = Requirement(line)
        if requirement.marker is None or requirement.marker.evaluate(there):
            requirement.marker = None
            found[requirement.name] = requirement
    return found


def resolves(python: str, name: str) -> bool:
    system = SYSTEMS[name]
    wanted = requirements(python, system)
    flags = ["--python-version", python, "--python-platform", system.target]
    done = subprocess.run(
        [UV, "pip", "compile", "--quiet", "--only-binary", ":all:", *flags, "-"],
        input="\n".join(map(str, wanted.values())),
        env=os.environ | {"MACOSX_DEPLOYMENT_TARGET": system.macos},
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    parts = {"onnxruntime": "the model's runtime", "ctranslate2": "voice"}
    lacks = " or ".join(part for package, part in parts.items() if package not in wanted)
    result = f"installs, without {lacks}" if lacks else "installs"
    if done.returncode:
        result = f"DOESN'T INSTALL\n{done.stderr}"
    print(f"Python {python}, {name}: {result}", flush=True)
    return done.returncode == 0


def main() -> None:
    with ThreadPoolExecutor(4) as threads:
        results = list(threads.map(lambda pair: resolves(*pair), product(PYTHONS[::-1], SYSTEMS)))
    if not all(results):
        raise SystemExit("A requirement lacks a wheel. Give it a marker in pyproject.toml.")


if __name__ == "__main__":
    main()
