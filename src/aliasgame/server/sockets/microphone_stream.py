"""One microphone's WebSocket: sound in, and what was heard out. No sound is kept."""

import asyncio
import secrets
import time
from contextlib import suppress
from functools import partial

import msgspec
import numpy as np
from aiohttp import WSMsgType, web

from aliasgame.protocol.internal import Say, Topic
from aliasgame.protocol.views import Refusal
from aliasgame.protocol.voice import VOICE_RATE, Heard, Listening, MicrophoneMessage
from aliasgame.rooms.talk.spoken import topic_of
from aliasgame.rules.refusal import Refused
from aliasgame.runtime.live_room import LiveRoom
from aliasgame.services.errors import unsaved
from aliasgame.storage.store import StoreError
from aliasgame.voice.phrases import Phrase, PhraseFinder
from aliasgame.voice.spectrum import Sound
from aliasgame.voice.transcriber import Transcriber

_MOMENT_BYTES = 4
_QUIET_SECONDS, _SEND_SECONDS = 10.0, 1.0
# A slow network may hold sound back and then deliver it at once.
_MOST_SECONDS_AHEAD = 20.0
_LEAST_SECONDS_A_MESSAGE = 0.02
_MOST_WAITING = 3


class MicrophoneStream:
    def __init__(
        self,
        socket: web.WebSocketResponse,
        transcriber: Transcriber,
        live: LiveRoom,
        device: str,
        player: str,
    ) -> None:
        self._socket, self._transcriber, self._live = socket, transcriber, live
        self._device, self._player = device, player
        self._topic: Topic | None = None
        self._waiting: asyncio.Queue[Phrase[Topic | None] | None] = asyncio.Queue()
        self._unheard = 0
        self._head_start: tuple[Phrase[Topic | None], asyncio.Future[str]] | None = None
        self._told: Listening | None = None

    async def listen(self) -> None:
        """Until the socket closes and its last words are heard. Raises `Refused`."""
        self._finder = await self._transcriber.detect(PhraseFinder[Topic | None])
        transcriber = asyncio.create_task(self._hear_all())
        try:
            await self._receive_all()
            await self._queue(self._finder.cut())
        finally:
            self._waiting.put_nowait(None)
            await transcriber

    async def _receive_all(self) -> None:
        reached = time.monotonic()
        while True:
            await self._tell_doing()
            try:
                message = await self._socket.receive(_QUIET_SECONDS)
            except TimeoutError:
                return
            if message.type not in (WSMsgType.BINARY, WSMsgType.TEXT):
                return
            data = message.data
            if message.type is WSMsgType.TEXT or len(data) < _MOMENT_BYTES or len(data) % 2:
                raise Refused("malformed", "sound is a moment, and then 16-bit samples")
            sound = np.frombuffer(data, "<i2", offset=_MOMENT_BYTES) / np.float32(32768)
            now = time.monotonic()
            reached = max(reached, now) + max(len(sound) / VOICE_RATE, _LEAST_SECONDS_A_MESSAGE)
            if reached - now > _MOST_SECONDS_AHEAD:
                raise Refused("too_fast", "sound came faster than anyone can speak")
            await self._follow(int.from_bytes(data[:_MOMENT_BYTES], "little"))
            add = partial(self._finder.add, sound, self._topic)
            await self._queue(await self._transcriber.detect(add))
            self._start_early()

    def _start_early(self) -> None:
        """An idle model needn't wait to be sure that the pause is the phrase's end."""
        phrase, early = self._finder.likely, self._head_start
        is_new = early is None or early[0] is not phrase
        if phrase and phrase.about and is_new and self._transcriber.is_idle and not self._unheard:
            self._head_start = phrase, self._transcribe(phrase.sound, phrase.about)

    def _transcribe(self, sound: Sound, topic: Topic) -> asyncio.Future[str]:
        # The model is given the language alone, and never the word.
        return self._transcriber.transcribe(sound, topic.language)

    async def _follow(self, moment: int) -> None:
        """Sound is about the word that was on the speaker's screen, which may since have ended."""
        room = self._live.room.as_seen_by(self._device)
        if not room.timing.word_since <= moment <= room.moment:
            return
        before, self._topic = self._topic, topic_of(room, self._device, self._player)
        # An explainer talks on from card to card, and the referee judges each card's share.
        if before != self._topic and (before is None or before.do == "flag"):
            await self._queue(self._finder.cut())
        if self._topic is not None and not self._transcriber.knows(self._topic.language):
            raise Refused("voice_language", "this server's speech model lacks that language")

    async def _queue(self, phrases: list[Phrase[Topic | None]]) -> None:
        for phrase in phrases:
            if phrase.about is None:
                continue
            if self._unheard < _MOST_WAITING:
                self._unheard += 1
                self._waiting.put_nowait(phrase)
            else:
                busy = Refused("voice_busy", "the server can't keep up with what is said")
                await self._tell(Heard("", phrase.about.since, _refusal(busy)))

    async def _hear_all(self) -> None:
        while (phrase := await self._waiting.get()) is not None and phrase.about is not None:
            await self._tell(await self._hear(phrase.sound, phrase.about))
            self._unheard -= 1
            await self._tell_doing()

    async def _hear(self, sound: Sound, topic: Topic) -> Heard:
        early, self._head_start = self._head_start, None
        text = await (
            early[1] if early and early[0].sound is sound else self._transcribe(sound, topic)
        )
        try:
            if text:
                await self._live.load_referee()
                await self._live.submit(self._device, Say(secrets.token_hex(8), topic, text))
        except Refused as refusal:
            return Heard(text, topic.since, _refusal(refusal))
        except StoreError as error:
            return Heard(text, topic.since, _refusal(unsaved(error)))
        return Heard(text, topic.since, None)

    async def _tell_doing(self) -> None:
        is_speaking = self._finder.is_speaking
        doing = Listening("hearing" if is_speaking else "thinking" if self._unheard else "waiting")
        if doing != self._told:
            self._told = doing
            await self._tell(doing)

    async def _tell(self, message: MicrophoneMessage) -> None:
        with suppress(ConnectionError, TimeoutError):
            async with asyncio.timeout(_SEND_SECONDS):
                await self._socket.send_str(msgspec.json.encode(message).decode())


def _refusal(refusal: Refused) -> Refusal:
    return Refusal(None, refusal.code, str(refusal), refusal.details)
