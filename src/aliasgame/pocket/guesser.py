"""A phone's `SharedGuesser`. It thinks in a second worker, which runs `guessing.py`."""

import asyncio
import logging
import pickle
from typing import Any, Protocol

from aliasgame.protocol.views import ComputerState

_log = logging.getLogger(__name__)

SAME_LIST = "same"
"""Sent in place of the room's list, which can be long, when the worker has it already."""


class GuessingWorker(Protocol):
    """The first call starts it, for that language alone."""

    async def wake(self, code: str) -> bool:
        """False if the language has a model, and this phone hasn't downloaded it."""

    async def guess(self, code: str, question: bytes) -> list[str]: ...

    def stop(self) -> None: ...


class WorkerGuesser:
    def __init__(self, worker: GuessingWorker) -> None:
        self._worker = worker
        self._code: str | None = None
        self._waking: asyncio.Task[None] | None = None
        self._list_sent: object = None
        self.state = ComputerState("asleep")

    def wake(self, code: str) -> None:
        if code != self._code:
            # A phone has the memory for one language at a time.
            self.close()
            self._code, self.state = code, ComputerState("waking")
            self._waking = asyncio.create_task(self._wake(code))

    async def guess(self, code: str, clues: list[str], **how: Any) -> list[str]:
        self.wake(code)
        own, sent, self._list_sent = how.get("own"), self._list_sent, how.get("own")
        if own is not None and own is sent:
            how["own"] = SAME_LIST
        try:
            return await self._worker.guess(code, pickle.dumps((clues, how)))
        except Exception:
            self._list_sent = None
            raise

    def close(self) -> None:
        if self._waking is not None:
            self._waking.cancel()
            self._worker.stop()
        self._code = self._waking = self._list_sent = None
        self.state = ComputerState("asleep")

    async def _wake(self, code: str) -> None:
        try:
            self.state = ComputerState("ready" if await self._worker.wake(code) else "weaker")
        except Exception as error:
            _log.warning("The model couldn't be loaded, so the computer is weaker: %s", error)
            self.state = ComputerState("weaker")
