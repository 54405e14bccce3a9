"""From a stranger's bytes to a message, or a refusal."""

import re
from itertools import accumulate
from typing import TypeVar

import msgspec

from aliasgame.protocol.commands import MAX_MESSAGE_BYTES, MAX_NESTING
from aliasgame.rules.refusal import Refused

T = TypeVar("T")

_STRING = re.compile(rb'"[^"\\]*+(?:\\.[^"\\]*+)*+"?', re.DOTALL)
_NOT_BRACKETS = bytes(set(range(256)).difference(b"[]{}"))


class _AnyWithId(msgspec.Struct):
    id: str


_ANY_WITH_ID = msgspec.json.Decoder(_AnyWithId)


def too_large(most: int) -> Refused:
    return Refused("too_large", f"a message can have at most {most} bytes")


def read(
    data: bytes,
    decoder: msgspec.json.Decoder[T],
    most: int = MAX_MESSAGE_BYTES,
    deepest: int | None = MAX_NESTING,
) -> T:
    """`deepest` may be None where the decoder's types leave no field open."""
    if len(data) > most:
        raise too_large(most)
    if deepest is not None and _is_deeper(data, deepest):
        raise Refused("too_deep", f"a message can be nested at most {deepest} deep")
    try:
        return decoder.decode(data)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise Refused("malformed", f"the message can't be read: {error}") from None
    except RecursionError:
        raise Refused("too_deep", "the message is nested too deeply") from None


def id_of(data: bytes) -> str | None:
    """The id of a message that may be wrong in other ways, so that its refusal can name it."""
    try:
        return read(data, _ANY_WITH_ID, len(data), None).id[:32]
    except Refused:
        return None


def _is_deeper(data: bytes, deepest: int) -> bool:
    if data.count(b"{") + data.count(b"[") <= deepest:
        return False
    brackets = _STRING.sub(b"", data).translate(None, _NOT_BRACKETS)
    return any(depth > deepest for depth in accumulate(1 if b in b"[{" else -1 for b in brackets))
