"""Fuzzes a reader of strangers' bytes: python -m tools.fuzz messages|replay|lists [SECONDS]

It needs atheris. The targets and their seeds are in tests/fuzz, where a find becomes a test.
"""

import sys
import tempfile
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["aliasgame"]):
    from tests.fuzz.targets import TARGETS, mutated


def main() -> None:
    name, seconds = [*sys.argv[1:], "60"][:2]
    read, seeds = TARGETS[name]

    def mutator(data: bytes, most: int, seed: int) -> bytes:
        return (mutated(data, seed) if seed % 3 else atheris.Mutate(data, most))[:most]

    corpus = Path(tempfile.mkdtemp())
    for number, seed in enumerate(seeds()):
        (corpus / str(number)).write_bytes(seed)
    flags = [f"-max_total_time={seconds}", "-timeout=5", "-max_len=8192", str(corpus)]
    atheris.Setup([sys.argv[0], *flags], read, custom_mutator=mutator)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
