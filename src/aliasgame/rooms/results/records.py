"""What is kept of one game of a class, or of one lesson."""

from msgspec import Struct

from aliasgame.protocol.settings import Colour, PawnColour
from aliasgame.rooms.results.word_counts import Counts


class Attempt(Struct, frozen=True, array_like=True, gc=False):
    """One card, and what is known of each pupil's part in it."""

    word: str
    was_guessed: bool
    explainer: str | None
    team: tuple[str, ...]
    """Those who got it or missed it together. Nobody did if it was stolen."""
    guesser: str | None
    """Who got it, where the game can know."""

    def involves(self, player: str) -> bool:
        return player in self.team or player in (self.explainer, self.guesser)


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
    attempts: tuple[Attempt, ...] | None = None
    """In a class. Release 0.1.0 didn't keep them."""

    @property
    def players(self) -> set[str]:
        """Those who sat there at the end, and any who had a part in a card before they left."""
        parts = (player for each in self.attempts or () for player in (each.explainer, *each.team))
        return {player for player in (*self.teams, *parts) if player}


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
    units: tuple[str, ...] = ()
    """Those of the list that were ticked."""


class KeptResults(Struct, frozen=True):
    games: tuple[GameResult, ...] = ()
    """The oldest first."""
    ever: int = 0
    """How many there have been, so that a deleted game's number isn't used again."""
