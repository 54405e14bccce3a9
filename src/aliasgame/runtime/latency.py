"""Who called first: whoever took the least time on their own device, however slow their line.

Each call is held back by the table's slowest round trip, less its own. So calls reach the room's
queue in the order in which they would have come with no network, even on different servers.
"""

from aliasgame.protocol.commands import Play
from aliasgame.runtime.live_room import LiveRoom

_MOST_DELAY = 0.4
# A line is never quite steady, so it is believed a little beyond what was measured.
_UNSTEADY, _LEAST_DELAY = 1.2, 0.02
_BEFORE_THE_DEADLINE = 0.02


class RoundTrip:
    """One socket's, from sending a moment until its page says that it is on the screen."""

    __slots__ = ("_is_timed", "_moment", "_sent_at", "_trips")

    def __init__(self) -> None:
        self._moment, self._sent_at, self._is_timed = -1, 0.0, False
        self._trips: tuple[float, ...] = ()

    @property
    def delay(self) -> float:
        """The most that the device is believed."""
        return min(_MOST_DELAY, _UNSTEADY * max(self._trips, default=0) + _LEAST_DELAY)

    def sent(self, moment: int, now: float) -> None:
        if moment != self._moment:
            self._moment, self._sent_at, self._is_timed = moment, now, False

    def seen(self, moment: int, now: float) -> None:
        if moment == self._moment and not self._is_timed:
            self._trips, self._is_timed = (*self._trips[-1:], now - self._sent_at), True

    def lost_by(self, call: Play, now: float) -> float:
        """The seconds that the network has cost a call."""
        if call.took is None or call.about != self._moment:
            return 0.0
        return min(self.delay, max(0.0, now - self._sent_at - call.took))


def hold_back(live: LiveRoom, device: str, call: Play, lost: float) -> float:
    """For how many seconds a call must wait for those that may have been made before it."""
    table, presence = live.room.as_seen_by(device), live.presence
    if call.do not in table.spec.races or table.deadline is None:
        return 0.0
    racers = {player.device for player in table.players} & presence.devices
    if racers <= {device}:
        return 0.0
    # Another server's devices can't be timed from here.
    slowest = max(
        live.delays.get(each, 0.0) if each in presence.listeners else _MOST_DELAY for each in racers
    )
    return max(0.0, min(slowest - lost, table.deadline - live.now() - _BEFORE_THE_DEADLINE))
