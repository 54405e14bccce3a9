"""Which colour each pawn has, and whose name is on it."""

from aliasgame.protocol.settings import PAWN_COLOURS, PawnColour
from aliasgame.rooms.room import Room

_SHARED: PawnColour = "green"


def colours(room: Room) -> dict[str, PawnColour]:
    """By pawn. In the lobby they are those that the pawns will get."""
    if room.spec.shared_pawn:
        return {room.spec.shared_pawn: _SHARED}
    if room.spec.in_teams:
        return {colour: colour for colour in room.settings.colours}
    numbers = room.game.colours if room.game else {p: n for n, p in enumerate(room.lineup())}
    return {pawn: PAWN_COLOURS[number % len(PAWN_COLOURS)] for pawn, number in numbers.items()}


def names(room: Room) -> dict[str, str]:
    """Of the pawns that belong to one player, who may have left."""
    known = room.roster.leavers | {player.id: player.name for player in room.players}
    return {pawn: known[pawn] for pawn in room.game_begun.positions if pawn in known}
