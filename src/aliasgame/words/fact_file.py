"""A large table of word facts: xz-compressed lines of tab-separated fields, in byte order.

It is searched where it lies. As a dict it would take seconds to load, and ten times the memory.
"""

import lzma
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

_BLOCK_BYTES, _PIECE_BYTES = 1024, 2**20


class FactFile:
    def __init__(self, file: Path) -> None:
        self._blocks: list[bytes] = []
        """Whole lines, each between two newlines."""
        # In pieces, or it would be held twice. A phone never gets that memory back.
        with lzma.open(file) as text:
            while piece := text.read(_PIECE_BYTES) + text.readline():
                self._blocks += _blocks_of(b"\n" + piece.lstrip(b"\n"))

    def get(self, word: str) -> list[str] | None:
        """The fields after the word."""
        key = f"\n{word}\t".encode(errors="replace")
        # No UTF-8 has that byte, so this comes just after the word's own line.
        after = bisect_right(self._blocks, key + b"\xff")
        _, found, rest = self._blocks[after - 1].partition(key) if after else (b"", b"", b"")
        return rest.partition(b"\n")[0].decode().split("\t") if found else None


def _blocks_of(lines: bytes) -> Iterator[bytes]:
    start, last = 0, len(lines) - 1
    while start < last:
        end = lines.index(b"\n", min(start + _BLOCK_BYTES, last))
        yield lines[start : end + 1]
        start = end


def write(file: Path, rows: Iterable[Sequence[str]]) -> None:
    """Each row is a word and at least one more field."""
    lines = sorted("\t".join(row).encode() for row in rows)
    file.write_bytes(lzma.compress(b"\n".join([b"", *lines, b""])))
