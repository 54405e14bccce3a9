"""When the game has waited long enough for one person, the others may move it on."""

from typing import Any

from aliasgame.protocol.views import Idle
from aliasgame.rooms.room import Room

IDLE_SECONDS = 30.0
REMATCH = "start"


def offered_to(room: Room, seats: tuple[str, ...]) -> Idle | None:
    """For a device with these seats."""
    if (since := _idle_at(room)) is None:
        return None
    game = room.game_begun
    may: dict[str, str] = {}
    for seat in reversed(seats):
        if not room.player(seat).is_out:
            may |= dict.fromkeys(game.takeovers(seat), seat)
        if game.is_over and not game.is_disputed:
            may[REMATCH] = seat
    return Idle(since, may) if may else None


def allows(room: Room, player: str, do: str, fields: dict[str, Any], at: float) -> bool:
    """Whether the player may now do that in the host's place."""
    if (since := _idle_at(room)) is None or room.clock(at) < since:
        return False
    needed = room.game_begun.takeovers(player).get(do)
    return needed is not None and all(fields.get(name) == needed[name] for name in needed)


def allows_rematch(room: Room, device: str, at: float) -> bool:
    offer = offered_to(room, room.seats(device))
    return offer is not None and REMATCH in offer.may and room.clock(at) >= offer.at


def _idle_at(room: Room) -> float | None:
    game = room.game
    if game is None or room.pause or room.is_table or room.settings.host_only:
        return None
    if game.is_unattended:
        return room.moved_at
    # A running timer moves the game on by itself.
    return room.moved_at + IDLE_SECONDS if game.deadline is None else None
