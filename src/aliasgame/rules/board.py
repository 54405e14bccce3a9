"""The track from Start to Finish."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

START = 0
NUMBERS = range(1, 9)


def check_finish(finish: int) -> None:
    if finish <= START:
        raise ValueError(f"Finish must be at least 1, not {finish}")


def finish_past(positions: Mapping[str, int], wanted: int, now: int) -> int:
    """A new Finish in mid-game, beyond every pawn. Once one has finished, it stays where it is."""
    furthest = max(positions.values(), default=START)
    return now if furthest == now else max(wanted, furthest + 1)


def number_at(position: int) -> int:
    """The number printed on a space."""
    return (position - 1) % len(NUMBERS) + 1


@dataclass(frozen=True, slots=True)
class Board:
    finish: int
    dark: Sequence[int] = ()

    def move(self, position: int, steps: int) -> int:
        """Where a pawn lands. One that has reached Finish stays there."""
        if position == self.finish:
            return position
        return max(START, min(self.finish, position + steps))

    def passes_dark(self, origin: int, landing: int) -> bool:
        """Whether a move went forward over or onto a dark space."""
        return any(space in self.dark for space in range(origin + 1, landing + 1))
