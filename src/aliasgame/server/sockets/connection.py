"""One device's WebSocket, as the channel of its session."""

import asyncio

from aiohttp import WSMessage, WSMsgType, web

from aliasgame.protocol.views import NO_SUCH_ROOM
from aliasgame.runtime.live_room import LiveRoom
from aliasgame.server.sockets.writer import SocketWriter, WriteScheduler
from aliasgame.services.context import Context
from aliasgame.services.device_session import DeviceSession

_CLOSE_SECONDS = 1.0
_DATA = (WSMsgType.TEXT, WSMsgType.BINARY, WSMsgType.PING, WSMsgType.PONG)


class Connection:
    __slots__ = ("_closing", "_scheduler", "_session", "_socket", "_writer")

    def __init__(
        self,
        context: Context,
        scheduler: WriteScheduler,
        transport: asyncio.Transport,
        socket: web.WebSocketResponse,
        live: LiveRoom,
    ) -> None:
        self._scheduler, self._socket = scheduler, socket
        self._session = DeviceSession(context, live, self)
        self._writer = SocketWriter(scheduler, socket, transport, self._session.news)
        self._closing: asyncio.Task[None] | None = None

    async def serve(self, first: WSMessage | None = None) -> None:
        """Until the socket closes. Raises `TurnedAway`."""
        scheduler, socket, session = self._scheduler, self._socket, self._session
        scheduler.writers.add(self._writer)
        try:
            message = first or await socket.receive()
            while message.type in _DATA:
                if message.type in (WSMsgType.PING, WSMsgType.PONG):
                    session.count_message()
                    if message.type is WSMsgType.PING:
                        self._writer.send(bytes(message.data), WSMsgType.PONG)
                elif not await session.receive(text_of(message)):
                    # Messages already buffered would otherwise keep other rooms waiting.
                    await asyncio.sleep(0)
                # A socket that hasn't said hello is still dropped at its first deadline.
                if session.device is not None:
                    self._writer.heard_at = scheduler.seconds
                message = await socket.receive()
        finally:
            self._writer.is_open = False
            scheduler.writers.discard(self._writer)
            session.end()

    async def close(self, code: int, why: str = "") -> None:
        await self._writer.flush()
        self._writer.is_open = False
        try:
            async with asyncio.timeout(_CLOSE_SECONDS):
                await self._socket.close(code=code, message=why.encode())
        except TimeoutError:
            self._writer.drop("unread")

    def send(self, message: bytes) -> None:
        self._writer.send(message)

    def has_news(self) -> None:
        self._scheduler.flush_soon(self._writer)

    def drop(self, cause: str) -> None:
        self._writer.drop(cause)

    def room_deleted(self) -> None:
        self._closing = self._closing or asyncio.create_task(self.close(NO_SUCH_ROOM, "deleted"))


def text_of(message: WSMessage) -> bytes | None:
    return message.data.encode() if message.type is WSMsgType.TEXT else None
