"""The page's socket to a room, as the channel of its session."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import Protocol

import msgspec

from aliasgame.formats.codec import Unreadable
from aliasgame.protocol.views import NO_SUCH_ROOM, TURNED_AWAY
from aliasgame.rules.refusal import Refused
from aliasgame.runtime.live_room import LiveRoom
from aliasgame.services.context import Context
from aliasgame.services.device_session import DeviceSession
from aliasgame.storage.store import StoreError

_log = logging.getLogger(__name__)

_DROPPED = 1011

Enter = Callable[[], Awaitable[tuple[LiveRoom, str] | None]]
"""Finds the room, and its host's token."""


class PageSocket(Protocol):
    def send(self, text: str) -> None: ...

    def close(self, code: int, reason: str) -> None: ...


class Connection:
    def __init__(self, context: Context, socket: PageSocket, enter: Enter) -> None:
        self._context, self._socket = context, socket
        self._incoming: asyncio.Queue[str | None] = asyncio.Queue()
        self._session: DeviceSession | None = None
        self._is_flush_due = False
        self.task = asyncio.create_task(self._serve(enter))

    def receive(self, text: str) -> None:
        self._incoming.put_nowait(text)

    def end(self) -> None:
        """What the page has already sent is still done."""
        self._incoming.put_nowait(None)

    def send(self, message: bytes) -> None:
        self._flush()
        self._socket.send(message.decode())

    def has_news(self) -> None:
        if not self._is_flush_due:
            self._is_flush_due = True
            asyncio.get_running_loop().call_soon(self._flush)

    def drop(self, cause: str) -> None:
        self._close(_DROPPED, cause)

    def room_deleted(self) -> None:
        self._close(NO_SUCH_ROOM, "deleted")

    async def _serve(self, enter: Enter) -> None:
        try:
            if (found := await enter()) is None:
                self._close(NO_SUCH_ROOM, "no_room")
            else:
                await self._converse(*found)
        except Refused as refusal:
            self._close(TURNED_AWAY, refusal.code)
        except StoreError as error:
            self._close(TURNED_AWAY, "damaged" if isinstance(error, Unreadable) else "store_down")
        except Exception:
            _log.exception("A socket failed")
            self.drop("failed")

    async def _converse(self, live: LiveRoom, token: str) -> None:
        self._session = session = DeviceSession(self._context, live, self)
        try:
            # The page's own hello is put aside: a browser that is killed can lose its token.
            if await self._incoming.get() is not None:
                await session.receive(msgspec.json.encode({"type": "hello", "token": token}))
                while (text := await self._incoming.get()) is not None:
                    await session.receive(text.encode(errors="replace"))
        finally:
            self._session = None
            session.end()

    def _flush(self) -> None:
        self._is_flush_due = False
        for message in self._session.news() if self._session else ():
            self._socket.send(message.decode())

    def _close(self, code: int, reason: str) -> None:
        self._socket.close(code, reason)
        self.end()
