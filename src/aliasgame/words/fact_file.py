"""A large table of word facts: xz-compressed lines of tab-separated fields, in byte order.

It is searched where it lies. As a dict it would take seconds to load, and ten times the memory.
"""

import lzma
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from pathlib import Path

_BLOCK_BYTES = 1024


class FactFile:
    def __init__(self, file: Path) -> None:
        self._lines = lines = lzma.decompress(file.read_bytes())
        self._starts: list[int] = []
        self._keys: list[bytes] = []
        start = 0
        while 0 <= start < len(lines) - 1:
            self._starts.append(start)
            self._keys.append(lines[start : lines.index(b"\t", start) + 1])
            start = lines.find(b"\n", start + _BLOCK_BYTES)
        self._starts.append(len(lines))

    def get(self, word: str) -> list[str] | None:
        """The fields after the word."""
        key = f"\n{word}\t".encode(errors="replace")
        block = bisect_right(self._keys, key) - 1
        if block < 0:
            return None
        at = self._lines.find(key, self._starts[block], self._starts[block + 1])
        if at < 0:
            return None
        at += len(key)
        return self._lines[at : self._lines.index(b"\n", at)].decode().split("\t")


def write(file: Path, rows: Iterable[Sequence[str]]) -> None:
    """Each row is a word and at least one more field."""
    lines = sorted("\t".join(row).encode() for row in rows)
    file.write_bytes(lzma.compress(b"\n".join([b"", *lines, b""])))
