"""The sand timer, as data."""

from dataclasses import dataclass

# 0.1 + 60 must count as due at 60.1, whichever way the floats round.
_GRAIN = 1e-9


@dataclass(frozen=True, slots=True)
class Timer:
    left: float
    """The seconds of sand when it was last turned or stopped."""
    ends: float | None = None
    """When the sand runs out; None while it isn't running."""

    def turn(self, at: float) -> "Timer":
        return Timer(self.left, at + self.left)

    def stop(self, at: float) -> "Timer":
        if self.ends is None:
            return self
        return Timer(min(self.left, max(0.0, self.ends - at)))

    def is_due(self, at: float) -> bool:
        return self.ends is not None and at >= self.ends - _GRAIN

    def times_due(self, at: float, every: float) -> int:
        """How often it has run out by `at`, if it was turned again each time with `every`."""
        assert self.ends is not None
        return max(0, int((at - self.ends + _GRAIN) // every)) + 1
