"""The guessers that all the computer players share. They think where no tap waits for them."""

from typing import Any, Protocol

from aliasgame.protocol.views import ComputerState


class SharedGuesser(Protocol):
    state: ComputerState
    """Of the model, which only English has."""

    def wake(self, code: str) -> None:
        """Begins to load that language's. English plays on without the model until it has come."""

    async def guess(self, code: str, clues: list[str], **how: Any) -> list[str]:
        """As that language's `Guesser.guess` does."""

    def close(self) -> None: ...
