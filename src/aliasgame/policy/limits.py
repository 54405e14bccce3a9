"""What a server allows. `--limit NAME=NUMBER` changes one; docs/hosting.md explains them."""

import re
from collections.abc import Iterable
from typing import Annotated, Any

from msgspec import Meta, inspect, structs

from aliasgame.protocol.commands import MAX_MESSAGE_BYTES, MAX_NESTING
from aliasgame.rooms.limits import RoomLimits

_Count = Annotated[int, Meta(ge=1, le=10**9)]
_ZeroOrMore = Annotated[int, Meta(ge=0, le=10**9)]


class Limits(RoomLimits, frozen=True):
    message_bytes: Annotated[int, Meta(ge=1024, le=2**20)] = MAX_MESSAGE_BYTES
    nesting: Annotated[int, Meta(ge=4, le=64)] = MAX_NESTING
    computer_players: _ZeroOrMore = 40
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
    ranges = {field.name: _range_of(field.type) for field in structs.fields(Limits)}
    values = {}
    for setting in re.findall(r"[^\s,]+", " ".join(settings)):
        typed, _, value = setting.partition("=")
        if (name := typed.lower().replace("-", "_")) not in ranges:
            raise ValueError(f"there is no limit {typed!r}; there are {', '.join(ranges)}")
        try:
            values[name] = int(value)
        except ValueError:
            raise ValueError(f"the limit {name} takes a whole number: {name}=100") from None
        if values[name] not in (allowed := ranges[name]):
            bound = f">= {allowed[0]}" if values[name] < allowed[0] else f"<= {allowed[-1]}"
            raise ValueError(f"the limit {name} must be {bound}")
    return Limits(**values)


def _range_of(annotation: Any) -> range:
    info: Any = inspect.type_info(annotation)
    number: Any = info.types[0] if isinstance(info, inspect.UnionType) else info
    return range(number.ge, number.le + 1)
