"""Zipped files, and the XML in them, within the limits."""

import io
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from xml.parsers import expat

from aliasgame.wordlists.messages import MAX_UNZIPPED, BadList

_DAMAGE = (
    *(zipfile.BadZipFile, zlib.error, expat.ExpatError),
    *(RuntimeError, EOFError, ValueError, LookupError, OSError),
)


class Archive(zipfile.ZipFile):
    def read(self, name: str | zipfile.ZipInfo, pwd: bytes | None = None) -> bytes:
        # An entry's stated size may be false, and an unbounded read would unzip it all first.
        with self.open(name) as entry:
            return entry.read(MAX_UNZIPPED + 1)


@contextmanager
def opened(data: bytes) -> Iterator[Archive]:
    try:
        with Archive(io.BytesIO(data)) as archive:
            if sum(entry.file_size for entry in archive.infolist()) > MAX_UNZIPPED:
                raise BadList("list_unzips_too_large")
            yield archive
    except _DAMAGE:
        raise BadList("list_damaged", what="zip") from None


def walk(
    xml: bytes,
    start: Callable[[str, dict[str, str]], None],
    end: Callable[[str], None] | None = None,
    text: Callable[[str], None] | None = None,
) -> None:
    """Names come with their prefix, as in "w:p"."""
    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.CharacterDataHandler = text
    parser.EntityDeclHandler = _refuse_entities
    parser.Parse(xml, True)


def _refuse_entities(*_: object) -> None:
    raise ValueError("no office program declares one, and they can expand without limit")
