"""Seats for computer players, and what their being at the table changes."""

from aliasgame.protocol.views import BotSpeed
from aliasgame.rooms.parts.roster import Player
from aliasgame.rooms.room import Room

NAMES = ("Beep", "Bolt", "Chip", "Gizmo", "Pixel", "Sprocket", "Widget", "Zap")


def free_name(room: Room) -> str:
    taken = {player.name for player in room.players}
    return next((name for name in NAMES if name not in taken), NAMES[0])


def is_typed(room: Room) -> bool:
    """A computer can't hear, so a turn that involves one is typed in any room."""
    return room.settings.typed or (room.has_bots and any(p.bot for p in _involved(room)))


def bot_speed(room: Room) -> BotSpeed | None:
    """A turn that only computers play runs on a quicker clock."""
    involved = _involved(room) if room.has_bots else []
    if not (involved and room.is_playing and all(player.bot for player in involved)):
        return None
    if room.timing.is_skipped:
        return "skipped"
    return None if room.game_begun.is_open_to_all else "fast"


def _involved(room: Room) -> list[Player]:
    involved = () if room.game is None else room.game.involved()
    return [player for player in room.players if player.id in involved]
