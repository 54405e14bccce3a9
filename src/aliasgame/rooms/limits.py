"""The limits that a room itself applies. A server's others are in policy/limits.py."""

from typing import Annotated

from msgspec import Meta, Struct

from aliasgame.protocol.settings import MAX_PLAYERS
from aliasgame.rooms.players.names import MAX_NAME


class RoomLimits(Struct, frozen=True):
    # The page is laid out for no longer a name, and no more seats.
    name_length: Annotated[int, Meta(ge=12, le=MAX_NAME)] = MAX_NAME
    seats: Annotated[int, Meta(ge=4, le=MAX_PLAYERS)] = MAX_PLAYERS
    computer_players_a_room: Annotated[int, Meta(ge=0, le=10**9)] = 8
