"""The people and computer players who have seats."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from aliasgame.protocol.settings import Cards, Colour, Strength


class Player(Struct, frozen=True):
    id: str
    name: str
    team: Colour
    device: str
    language: str = "en"
    bot: Strength | None = None
    cards: Cards | None = None
    table: int | None = None
    """In a class, counting from 1."""
    is_out: bool = False
    """They have stepped out, and keep their seat."""
    face: int | None = None
    """Until they pick one, they get one by their number."""


class Roster(Struct, frozen=True):
    players: tuple[Player, ...] = ()
    players_ever: int = 0
    leavers: dict[str, str] = {}
    """The names of those who have left this game, whose words and wins are still shown."""
    held_names: dict[str, str] = {}
    """By player: a new name that waits for the turn's end."""
    absent: frozenset[str] = frozenset()
    """The players' devices that have been gone for a while."""
    team_names: dict[Colour, str] = {}


def smallest_team(colours: Sequence[Colour], taken: Iterable[Colour]) -> Colour:
    return min(colours, key=list(taken).count)
