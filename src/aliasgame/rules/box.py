"""All that a room needs to know about a game, whichever it is."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol, Self

Lineup = Mapping[str, Sequence[str]]
"""Each pawn's players, in the order of play."""


class Playable(Protocol):
    """A position. `at` is in seconds on the room's clock, which stands still in a pause."""

    @property
    def winners(self) -> tuple[str, ...]: ...

    @property
    def positions(self) -> Mapping[str, int]: ...

    @property
    def deadline(self) -> float | None: ...

    @property
    def wants_word(self) -> bool: ...

    @property
    def words_on_table(self) -> Collection[str]: ...

    def play(self, action: Any, at: float) -> Self: ...

    def tick(self, at: float) -> Self: ...

    def deal(self, word: str) -> Self: ...

    def seat(self, lineup: Lineup, at: float) -> Self: ...

    def moment(self) -> object:
        """What a tap is about. A tap made before this changed is stale."""

    def view(self) -> Any:
        """What everyone may see."""

    def secrets(self) -> Mapping[str, str]:
        """The word that each player alone may see."""


@dataclass(frozen=True, slots=True)
class Box:
    """One game, as it stands on the shelf."""

    game: type[Playable]
    new: Callable[[Lineup, Any], Playable]
    """Sets the table from a lineup and the house rules, or raises `Refused`."""
    actions: Mapping[str, type[Any]]
    """What players can do, by name. Each has `by`: a player, or None for the host."""
    view: type[Any]
