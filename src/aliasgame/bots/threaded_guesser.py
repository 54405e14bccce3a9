"""A server's `SharedGuesser`, which thinks on a thread of its own."""

import asyncio
import logging
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from threading import Thread
from typing import TYPE_CHECKING, Any

from aliasgame.bots import model
from aliasgame.protocol.views import ComputerState

if TYPE_CHECKING:
    from aliasgame.bots.guessing.guesser import Guesser

_log = logging.getLogger(__name__)


class ThreadedGuesser:
    def __init__(self, folder: Path | None) -> None:
        self._folder = folder
        self._thread = ThreadPoolExecutor(1, "guesser")
        self._guessers: dict[str, Guesser] = {}
        self._woken: set[str] = set()
        self.state = ComputerState("asleep")

    def wake(self, code: str) -> None:
        if code in self._woken:
            return
        self._woken.add(code)
        if code != model.LANGUAGE:
            self._thread.submit(self._ready, code)
        else:
            self.state = ComputerState("waking")
            # A download mustn't keep the server from stopping.
            Thread(target=self._fetch_model, daemon=True).start()

    async def guess(self, code: str, clues: list[str], **how: Any) -> list[str]:
        def think() -> list[str]:
            return self._ready(code).guess(clues, **how)

        return await asyncio.get_running_loop().run_in_executor(self._thread, think)

    def close(self) -> None:
        self._thread.shutdown(cancel_futures=True)

    def _ready(self, code: str) -> "Guesser":
        if code not in self._guessers:
            from aliasgame.bots.guessing.guesser import Guesser

            self._guessers[code] = Guesser(code)
        return self._guessers[code]

    def _fetch_model(self) -> None:
        def tell(percent: int) -> None:
            self.state = ComputerState("downloading", percent)

        try:
            # First, since two threads that import NumPy at once may find it half loaded.
            self._thread.submit(self._ready, model.LANGUAGE).result()
            files = model.find(self._folder, tell)
            if files is not None:
                self._thread.submit(partial(self._use, files)).result()
        except Exception as error:
            _log.warning("The model couldn't be loaded, so the computer is weaker: %s", error)
            files = None
        self.state = ComputerState("weaker" if files is None else "ready")

    def _use(self, files: model.ModelFiles) -> None:
        self._ready(model.LANGUAGE).use(files)
