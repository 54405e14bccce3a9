"""The one speech model that all of a server's rooms share, on threads of its own."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from threading import Thread
from typing import TYPE_CHECKING, TypeVar

from aliasgame.protocol.voice import VoiceState
from aliasgame.voice import model

if TYPE_CHECKING:
    from aliasgame.voice.spectrum import Sound
    from aliasgame.voice.whisper import Whisper

T = TypeVar("T")

_log = logging.getLogger(__name__)


class Transcriber:
    def __init__(self, name: str = model.DEFAULT) -> None:
        self._name = name
        self._whisper: Whisper | None = None
        self._transcriber = ThreadPoolExecutor(1, "whisper")
        # Its own, so that the end of one phrase is noticed while another is transcribed.
        self._detector = ThreadPoolExecutor(1, "phrases")
        self._latest: asyncio.Future[str] | None = None
        self.state = VoiceState("asleep" if model.has_extra() else "missing")

    async def look(self) -> VoiceState:
        """The state, with a look at the disk that would slow the server's start."""
        if self.state.state == "asleep":
            is_unfetched = await asyncio.to_thread(model.needs_download, self._name)
            if is_unfetched and self.state.state == "asleep":
                self.state = VoiceState("unfetched")
        return self.state

    def wake(self, may_download: bool) -> None:
        if self.state.state not in ("unfetched", "asleep", "failed"):
            return
        if not may_download and model.needs_download(self._name):
            self.state = VoiceState("unfetched")
            return
        self.state = VoiceState("waking")
        # A download mustn't keep the server from stopping.
        Thread(target=self._load, daemon=True).start()

    def knows(self, language: str) -> bool:
        return self._whisper is not None and self._whisper.knows(language)

    async def detect(self, work: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._detector, work)

    @property
    def is_idle(self) -> bool:
        return self._latest is None or self._latest.done()

    def transcribe(self, sound: "Sound", language: str) -> asyncio.Future[str]:
        assert self._whisper is not None
        self._latest = asyncio.get_running_loop().run_in_executor(
            self._transcriber, self._whisper.transcribe, sound, language
        )
        return self._latest

    def close(self) -> None:
        for thread in (self._transcriber, self._detector):
            thread.shutdown(cancel_futures=True)

    def _load(self) -> None:
        def tell(percent: int) -> None:
            self.state = VoiceState("downloading", percent)

        try:
            # Imported here, so that the server never waits for them.
            from aliasgame.voice import phrases, whisper

            phrases.PhraseFinder()
            self._whisper = whisper.Whisper(model.find(self._name, tell))
        except Exception as error:
            _log.warning("Speech is off: %s", error)
        self.state = VoiceState("failed" if self._whisper is None else "ready")
