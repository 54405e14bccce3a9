"""Bytes as text."""

import codecs
import re
from contextlib import suppress

from aliasgame.wordlists.messages import BadList, Note

_WINDOWS = tuple(f"windows-{n}" for n in (1252, 1250, 1251, 1253, 1254, 1255, 1256, 1257, 874))
CODE_PAGES = (*_WINDOWS, "macroman", "cp932", "cp949", "gb18030", "big5", "koi8-r")
_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
# Among all that chardet knows, it took half of short Finnish lists for some rare code page.
_ENCODINGS = (*_UNICODE, *CODE_PAGES)
# A list of eight words scores ten times this, and UTF-8 with a damaged byte scores less.
_LEAST_CONFIDENCE = 1e-4
_NOT_TEXT = {
    b"%PDF-": "PDF",
    b"{\\rtf": "RTF",
    b"\x89PNG": "PNG",
    b"\xff\xd8\xff": "JPEG",
    b"\x1f\x8b": "gzip",
    b"SQLite format": "SQLite",
}
_CONTROLS = re.compile("[\x00-\x08\x0e-\x19]")
_CAPITALS = re.compile(b"[A-Z\xc0-\xde]")
_TERMINAL_COLOURS = re.compile(r"\x1b\[[\d;]*[mK]")
_MARKUP = re.compile(r"\s*<(!doctype|html|\?xml|svg|head|body|table)\b", re.IGNORECASE)


def decode(data: bytes, encoding: str | None) -> tuple[str, list[Note]]:
    for start, kind in _NOT_TEXT.items():
        if data.startswith(start):
            raise BadList("list_format", what=kind)
    notes = []
    if encoding is None:
        encoding = _detect(data)
        if encoding not in _UNICODE:
            notes.append(Note("encoding", what=encoding))
    try:
        text = data.decode(encoding).replace(codecs.BOM_UTF8.decode(), "").rstrip("\x00\x1a")
        text.encode()
    except (LookupError, ValueError):
        if b"\x00" in data:
            raise BadList("list_format", what="binary") from None
        raise BadList("list_encoding", what=encoding[:20]) from None
    if _CONTROLS.search(text):
        raise BadList("list_format", what="binary")
    if _MARKUP.match(text):
        raise BadList("list_format", what="HTML, XML")
    return _TERMINAL_COLOURS.sub("", text), notes


def _detect(data: bytes) -> str:
    # chardet takes 28 MB even to recognise UTF-8, which a flood of uploads can't spare.
    with suppress(UnicodeDecodeError):
        if "\0" not in data.decode():
            return "utf-8"
    import chardet

    # It knows each language in lower case. Most code pages have capitals where Latin-1 does.
    if len(_CAPITALS.findall(data)) > 0.7 * len(b"".join(data.split())):
        data = data.decode("latin-1").lower().encode("latin-1")
    found = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=_ENCODINGS)
    is_known = found["encoding"] and found["confidence"] >= _LEAST_CONFIDENCE
    return str(found["encoding"]).lower() if is_known else "utf-8"
