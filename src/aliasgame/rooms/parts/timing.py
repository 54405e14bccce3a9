"""A room's clock, and the count of moments that tells a fresh tap from a late one."""

from msgspec import Struct

from aliasgame.protocol.views import PauseCause


class PauseState(Struct, frozen=True):
    since: float
    by: str | None
    cause: PauseCause


class Prompts(Struct, frozen=True):
    """What has been asked of a computer about the word that it is explaining."""

    has_more: bool = True
    wants_clue: bool = False
    passing: frozenset[str] = frozenset()


class Timing(Struct, frozen=True):
    clock_origin: float = 0
    """The server's time at which the room's clock read 0. Each pause moves it on."""
    pause: PauseState | None = None
    moment: int = 0
    moved_at: float = 0
    """When that moment began, on the room's clock."""
    word_since: int = 0
    """The moment at which the secret word came into play."""
    is_skipped: bool = False
    """Someone has asked to skip this turn of the computers'."""
    plays_on: bool = False
    """The host has taken the last round back, so the set time doesn't call it again."""
    prompts: Prompts = Prompts()
