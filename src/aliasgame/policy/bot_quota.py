"""Shares a server's computer players among its rooms. A room's all run, or all wait their turn."""

from collections.abc import Callable

from aliasgame.rules.refusal import Refused


class BotQuota:
    def __init__(self, most: int, on_admitted: Callable[[str], None]) -> None:
        """`on_admitted` is told the code of a room that was waiting, once it has its places."""
        self._most, self._on_admitted = most, on_admitted
        self._running: dict[str, int] = {}
        self._waiting: dict[str, int] = {}

    @property
    def running(self) -> int:
        return sum(self._running.values())

    def check_room_for(self, more: int) -> None:
        if more and more + self.running > self._most:
            message = f"this server is already running its {self._most} computer players"
            raise Refused("too_many_bots", message, n=self._most)

    def ask(self, code: str, wanted: int) -> bool:
        """Says how many a room wants now. Returns whether it has them."""
        if wanted != self._running.get(code, self._waiting.get(code, 0)):
            was_running = self._running.pop(code, 0)
            self._waiting.pop(code, None)
            if wanted:
                # A game that is under way isn't sent to the back for a change of seats.
                others = self._waiting
                self._waiting = {code: wanted} | others if was_running else others | {code: wanted}
            self._admit(code)
        return code not in self._waiting

    def _admit(self, asking: str) -> None:
        for code, wanted in list(self._waiting.items()):
            if self.running + wanted <= self._most:
                self._running[code] = self._waiting.pop(code)
                if code != asking:
                    self._on_admitted(code)
