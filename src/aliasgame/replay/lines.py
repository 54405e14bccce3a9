"""Reads JSON Lines as people's editors and shells save them."""

import codecs
import io
from collections.abc import Iterator
from itertools import count
from typing import Any

import msgspec

MAX_LINE = 1_000_000


class Unreadable(Exception):
    def __init__(self, line: int, cause: object) -> None:
        super().__init__(f"line {line}: {cause}")


def objects(file: io.BufferedReader) -> Iterator[tuple[int, dict[str, Any]]]:
    """Each JSON object with its line's number. Blank lines are passed over."""
    # Windows PowerShell's `>` writes UTF-16.
    is_utf16 = file.peek(2).startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    # Decoding runs ahead of the lines, so bad bytes are kept until their own line comes.
    encoding, errors = ("utf-16", "replace") if is_utf16 else ("utf-8-sig", "surrogateescape")
    text = io.TextIOWrapper(file, encoding, errors)
    for number in count(1):
        line = text.readline(MAX_LINE + 1)
        if not line:
            return
        if len(line) > MAX_LINE:
            raise Unreadable(number, f"it is longer than {MAX_LINE:,} characters")
        if line := line.strip():
            yield number, _object(number, line)


def _object(number: int, line: str) -> dict[str, Any]:
    try:
        found = msgspec.json.decode(line.encode())
    except UnicodeError:
        raise Unreadable(number, "it isn't UTF-8 text; save the file as UTF-8") from None
    except RecursionError:
        raise Unreadable(number, "it is nested too deeply") from None
    except msgspec.DecodeError as error:
        raise Unreadable(number, f"it isn't JSON ({error})") from None
    if not isinstance(found, dict):
        raise Unreadable(number, "it must be one JSON object, in { }")
    return found
