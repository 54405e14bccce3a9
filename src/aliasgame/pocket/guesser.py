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
    """The first call starts it."""

    async def use_model(self) -> None: ...

    async def guess(self, question: bytes) -> list[str]: ...

    def stop(self) -> None: ...


class WorkerGuesser:
    def __init__(self, worker: GuessingWorker) -> None:
        self._worker = worker
        self._waking: asyncio.Task[None] | None = None
        self._list_sent: object = None
        self.state = ComputerState("asleep")

    def wake(self) -> None:
        if self._waking is None:
            self.state = ComputerState("waking")
            self._waking = asyncio.create_task(self._use_model())

    async def guess(self, clues: list[str], **how: Any) -> list[str]:
        own, sent, self._list_sent = how.get("own"), self._list_sent, how.get("own")
        if own is not None and own is sent:
            how["own"] = SAME_LIST
        try:
            return await self._worker.guess(pickle.dumps((clues, how)))
        except Exception:
            self._list_sent = None
            raise

    def close(self) -> None:
        if self._waking is not None:
            self._waking.cancel()
            self._worker.stop()
        self._waking = self._list_sent = None
        self.state = ComputerState("asleep")

    async def _use_model(self) -> None:
        try:
            await self._worker.use_model()
        except Exception as error:
            _log.warning("The model couldn't be loaded, so the computer is weaker: %s", error)
            self.state = ComputerState("weaker")
        else:
            self.state = ComputerState("ready")
