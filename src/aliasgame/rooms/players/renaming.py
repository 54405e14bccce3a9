"""Changing a name, but never so that it gives a word away."""

from aliasgame.rooms import events as e
from aliasgame.rooms.players.names import unique_name
from aliasgame.rooms.room import Room

STAND_IN_NAME = "…"


def renamed(room: Room, device: str, player: str, typed: str, longest: int) -> e.Event:
    name = _unique(room, player, typed, longest)
    if is_explaining(room, device):
        return e.NameHeld(player, name)
    return e.Renamed(player, name)


def is_explaining(room: Room, device: str) -> bool:
    """Whether the device may know a word that others are still to guess in this turn."""
    table = room.as_seen_by(device)
    if table.game is None or table.game.is_between_turns:
        return False
    return table.game.explainer in table.seats(device)


def released(room: Room, longest: int) -> e.Renamed | None:
    """A name that was held, whose turn is now over."""
    for player, name in room.roster.held_names.items():
        game = room.as_seen_by(room.player(player).device).game
        if game is None or game.is_between_turns:
            # It was checked as it was given, and may since have got a number after it.
            return e.Renamed(player, _unique(room, player, name, max(longest, len(name))))
    return None


def _unique(room: Room, player: str, typed: str, longest: int) -> str:
    return unique_name(typed, (p.name for p in room.players if p.id != player), longest)
