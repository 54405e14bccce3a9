"""A limit on how fast each device, or each address, may do something."""

from aliasgame.rules.refusal import Refused


class RateLimiter:
    __slots__ = ("_gap", "_most_ahead", "_rested", "_tidy_at")

    def __init__(self, at_once: int, a_second: float) -> None:
        self._gap = 1 / a_second
        # The half is room for rounding, which would otherwise refuse the last of them.
        self._most_ahead = (at_once - 0.5) * self._gap
        # When each will have its whole allowance back.
        self._rested: dict[object, float] = {}
        self._tidy_at = 16

    def allows(self, who: object, now: float) -> bool:
        return self._rested.get(who, now) - now <= self._most_ahead

    def count(self, who: object, now: float) -> None:
        self._rested[who] = max(now, self._rested.get(who, now)) + self._gap
        if len(self._rested) > self._tidy_at:
            self._rested = {other: at for other, at in self._rested.items() if at > now}
            self._tidy_at = 16 + 2 * len(self._rested)

    def check(self, who: object, now: float) -> None:
        """Counts one more, or raises `Refused`."""
        if not self.allows(who, now):
            raise too_fast()
        self.count(who, now)


def too_fast() -> Refused:
    return Refused("too_fast", "that is too fast: wait a second, and send it again")
