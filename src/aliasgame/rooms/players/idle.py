"""When the game has waited long enough for one person, the others may move it on."""

from typing import Any

from aliasgame.protocol.views import Idle
from aliasgame.rooms.room import Room

IDLE_SECONDS = 30.0
REMATCH = "start"


def offered_to(room: Room, seats: tuple[str, ...], since: float) -> Idle | None:
    """For a device with these seats. `since` is the room's `idle_at`."""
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
    if (since := idle_at(room)) is None or room.clock(at) < since:
        return False
    needed = room.game_begun.takeovers(player).get(do)
    return needed is not None and all(fields.get(name) == needed[name] for name in needed)


def allows_rematch(room: Room, device: str, at: float) -> bool:
    since = idle_at(room)
    offer = None if since is None else offered_to(room, room.seats(device), since)
    return offer is not None and REMATCH in offer.may and room.clock(at) >= offer.at


def idle_at(room: Room) -> float | None:
    """From when, on the room's clock, others may move the game on. None if they never may."""
    game = room.game
    if game is None or room.pause or not room.allows_stand_ins or room.settings.host_only:
        return None
    if game.is_unattended:
        return room.timing.moved_at
    # A running timer moves the game on by itself.
    return room.timing.moved_at + IDLE_SECONDS if game.deadline is None else None
