"""What a server allows. `--limit NAME=NUMBER` changes one; docs/hosting.md explains them."""

import re
from collections.abc import Iterable
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from aliasgame.protocol.commands import MAX_MESSAGE_BYTES, MAX_NESTING
from aliasgame.protocol.settings import MAX_PLAYERS
from aliasgame.rooms.names import MAX_NAME

_Count = Annotated[int, Meta(ge=1, le=10**9)]
_ZeroOrMore = Annotated[int, Meta(ge=0, le=10**9)]


class Limits(Struct, frozen=True):
    message_bytes: Annotated[int, Meta(ge=1024, le=2**20)] = MAX_MESSAGE_BYTES
    nesting: Annotated[int, Meta(ge=4, le=64)] = MAX_NESTING
    # The page is laid out for no longer a name, and no more seats.
    name_length: Annotated[int, Meta(ge=12, le=MAX_NAME)] = MAX_NAME
    seats: Annotated[int, Meta(ge=4, le=MAX_PLAYERS)] = MAX_PLAYERS
    computer_players: _ZeroOrMore = 40
    computer_players_a_room: _ZeroOrMore = 8
    speakers: _ZeroOrMore = 4
    messages_a_second: _Count = 20
    sockets: _Count = 10_000
    sockets_an_address: _Count = 2_000
    sockets_a_room: _Count = 200
    rooms: _Count = 100_000
    rooms_a_minute: _Count = 120
    uploads_a_minute: _Count = 240
    megabytes_a_key: _Count = 50
    megabytes_an_address: _Count = 200
    wrong_codes_an_hour: _Count = 60
    idle_minutes: _Count = 5
    keep_days: _Count | None = None
    """By default only an empty room expires."""


def read_limits(settings: Iterable[str]) -> Limits:
    """Raises ValueError, naming the cause."""
    names, values = Limits.__struct_fields__, {}
    for setting in re.findall(r"[^\s,]+", " ".join(settings)):
        typed, _, value = setting.partition("=")
        if (name := typed.lower().replace("-", "_")) not in names:
            raise ValueError(f"there is no limit {typed!r}; there are {', '.join(names)}")
        try:
            values[name] = int(value)
            msgspec.convert(values, Limits)
        except msgspec.ValidationError as error:
            allowed = str(error).partition(" - ")[0].removeprefix("Expected `int` ")
            raise ValueError(f"the limit {name} must be {allowed}") from None
        except ValueError:
            raise ValueError(f"the limit {name} takes a whole number: {name}=100") from None
    return Limits(**values)
