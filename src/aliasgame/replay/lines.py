"""Reads JSON Lines as people's editors and shells save them."""

import codecs
import io
import json
import math
from collections import Counter
from collections.abc import Iterator
from itertools import count
from typing import Any

import chardet

MAX_LINE = 1_000_000

_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_NOT_UTF_8 = "it isn't UTF-8 text; save the file as UTF-8"


class Unreadable(Exception):
    def __init__(self, line: int, cause: object) -> None:
        super().__init__(f"line {line}: {cause}")


def objects(file: io.BufferedReader) -> Iterator[tuple[int, dict[str, Any]]]:
    """Each JSON object with its line's number."""
    for number, line in lines_of(file):
        try:
            found = object_in(line)
            # Half of an escaped pair is no name for a player.
            json.dumps(found, ensure_ascii=False).encode()
        except (ValueError, RecursionError) as error:
            raise Unreadable(
                number, _NOT_UTF_8 if isinstance(error, UnicodeError) else error
            ) from None
        yield number, found


def lines_of(file: io.BufferedReader) -> Iterator[tuple[int, str]]:
    """Each line with its number. Blank lines are passed over."""
    # Windows PowerShell's `>` writes UTF-16.
    found = chardet.detect(file.peek(), include_encodings=_ENCODINGS, no_match_encoding="utf-8")
    encoding = (found["encoding"] or "utf-8").lower()
    # Decoding runs ahead of the lines, so bad bytes are kept until their own line comes.
    errors = "surrogateescape" if encoding.startswith("utf-8") else "replace"
    text = io.TextIOWrapper(file, encoding, errors)
    for number in count(1):
        line = text.readline(MAX_LINE + 1)
        if not line:
            return
        if len(line) > MAX_LINE:
            raise Unreadable(number, f"it is longer than {MAX_LINE:,} characters")
        # Files joined with `cat` have a byte-order mark in the middle.
        if line := line.lstrip(codecs.BOM_UTF8.decode()).strip():
            yield number, line


def object_in(line: str) -> dict[str, Any]:
    """Raises ValueError, naming the cause."""
    try:
        line.encode()
        found = _DECODER.decode(line)
    except UnicodeError:
        raise ValueError(_NOT_UTF_8) from None
    except RecursionError:
        raise ValueError("it is nested too deeply") from None
    except json.JSONDecodeError as error:
        raise ValueError(f"it isn't JSON: {error.msg}, at column {error.colno}") from None
    if not isinstance(found, dict):
        raise ValueError("it must be one JSON object, in { }")
    return found


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """A team named twice would otherwise vanish without a word."""
    for key, times in Counter(key for key, _ in pairs).items():
        if times > 1:
            raise ValueError(f"it has {key!r} twice")
    return dict(pairs)


def _finite(text: str) -> float:
    if not math.isfinite(number := float(text)):
        raise ValueError(f"it isn't JSON: {text} isn't a finite number")
    # Data tools write 20 as 20.0.
    return int(number) if number.is_integer() and abs(number) < 2**53 else number


_DECODER = json.JSONDecoder(
    object_pairs_hook=_without_repeats, parse_float=_finite, parse_constant=_finite
)
