"""A limit on how fast each device may do something."""

from aliasgame.rules.refusal import Refused


class Pace:
    def __init__(self, at_once: int, a_second: float) -> None:
        self._gap = 1 / a_second
        self._most_ahead = (at_once - 1) * self._gap
        # When each device will have its whole allowance back.
        self._rested: dict[str, float] = {}

    def check(self, device: str, now: float) -> None:
        """Counts one more, or raises `Refused`."""
        rested = max(now, self._rested.get(device, now))
        if rested - now > self._most_ahead:
            raise Refused("too_fast", "that is too fast: wait a second, and send it again")
        self._rested = {other: at for other, at in self._rested.items() if at > now}
        self._rested[device] = rested + self._gap
