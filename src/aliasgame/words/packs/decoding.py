"""Bytes as text."""

import codecs
import json
import re

from aliasgame.words.packs.messages import BadList, Note

CODE_PAGES = tuple(f"windows-{n}" for n in (1252, 1250, 1251, 1253, 1254, 1255, 1256, 1257, 874))
_OTHERS = ("cp932", "cp949", "gb18030", "big5", "koi8-r")
_WESTERN = ("àâçéèêëîïôùûüœ", "áéíóúüñ¿¡", "äöüßé", "åäöé")
_PUNCTUATION = "\u00a0\u2013\u2014\u2018\u2019“”«»…•"
_SAMPLE_BYTES = 32 * 1024
_NOT_TEXT = {
    b"%PDF-": "PDF",
    b"{\\rtf": "RTF",
    b"\xd0\xcf\x11\xe0": "xls, doc",
    b"\x89PNG": "PNG",
    b"\xff\xd8\xff": "JPEG",
    b"\x1f\x8b": "gzip",
    b"SQLite format": "SQLite",
}
_CONTROLS = re.compile("[\x00-\x08\x0e-\x19]")
_TERMINAL_COLOURS = re.compile(r"\x1b\[[\d;]*[mK]")
_MARKUP = re.compile(r"\s*<(!doctype|html|\?xml|svg|head|body|table)\b", re.IGNORECASE)


def decode(data: bytes, encoding: str | None) -> tuple[str, list[Note]]:
    for start, kind in _NOT_TEXT.items():
        if data.startswith(start):
            raise BadList("list_format", what=kind)
    notes = []
    if encoding is None:
        encoding = _unicode_encoding(data)
    if encoding is None:
        encoding = _code_page(data)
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


def _unicode_encoding(data: bytes) -> str | None:
    encoding = json.detect_encoding(data)
    if encoding != "utf-8":
        return encoding
    # UTF-16 with no mark, whose first letter isn't Latin.
    for end, wide in ((b"\n\x00", "utf-16-le"), (b"\x00\n", "utf-16-be")):
        if (at := data.find(end)) >= 0 and at % 2 == 0 and len(data) % 2 == 0:
            return wide
    try:
        data.decode()
    except UnicodeDecodeError:
        # One bad byte among good UTF-8 is damage, and a code page would garble all the rest.
        text = data.decode(errors="replace")
        bad = text.count("\ufffd")
        return encoding if len(text) - len(text.encode("ascii", "ignore")) > 4 * bad else None
    return encoding


def _code_page(data: bytes) -> str:
    # A short list gives statistics too little to go on, but its accents may fit one language.
    western = data.decode("windows-1252", "replace").lower()
    accented = [c for c in western[:_SAMPLE_BYTES] if not c.isascii() and c not in _PUNCTUATION]
    if len(accented) < len(western[:_SAMPLE_BYTES]) / 3 and any(
        set(accented) <= set(each) for each in _WESTERN
    ):
        return "windows-1252"
    # Imported here, since it is large and few files need it.
    import chardet

    telling = b"\n".join(line for line in data.splitlines() if not line.isascii())
    sample = (telling if len(data) > _SAMPLE_BYTES else data)[:_SAMPLE_BYTES]
    found = chardet.detect(
        sample.lower() if sample.isupper() else sample, include_encodings=[*CODE_PAGES, *_OTHERS]
    )["encoding"]
    if found is None:
        raise BadList("list_format", what="binary")
    return found.lower()
