"""What is kept of one game of a class, or of one lesson."""

from msgspec import Struct

from aliasgame.protocol.settings import Colour, PawnColour
from aliasgame.rooms.results.word_counts import Counts


class TableResult(Struct, frozen=True):
    words: Counts
    teams: dict[str, Colour] = {}
    """By player. Release 0.1.0 didn't keep who had played."""
    names: dict[str, str] = {}
    """Of the pawns that belong to one player."""
    colours: dict[str, PawnColour] = {}
    positions: dict[str, int] = {}
    finish: int = 1
    winners: tuple[str, ...] = ()
    is_over: bool = False


class GameResult(Struct, frozen=True):
    number: int
    at: float
    game: str
    language: str
    is_lesson: bool
    list_name: str
    meanings: dict[str, str]
    """The list's own, of the words that were played, since the list may be replaced."""
    tables: tuple[TableResult, ...]


class KeptResults(Struct, frozen=True):
    games: tuple[GameResult, ...] = ()
    """The oldest first."""
    ever: int = 0
    """How many there have been, so that a deleted game's number isn't used again."""
