"""What the services report of their use. A server counts it for /metrics."""

from typing import Protocol


class Usage(Protocol):
    def refused(self, code: str) -> None: ...

    def room_opened(self) -> None: ...

    def command_saved(self, seconds: float) -> None: ...
