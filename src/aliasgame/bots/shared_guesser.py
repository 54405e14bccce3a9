"""The one guesser that all the computer players share. It thinks where no tap waits for it."""

from typing import Any, Protocol

from aliasgame.protocol.views import ComputerState


class SharedGuesser(Protocol):
    state: ComputerState

    def wake(self) -> None:
        """It plays on the shipped data alone until the model has come."""

    async def guess(self, clues: list[str], **how: Any) -> list[str]:
        """As `Guesser.guess` does."""

    def close(self) -> None: ...
