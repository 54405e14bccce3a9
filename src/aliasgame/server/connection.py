"""One device's WebSocket."""

import asyncio
import logging
import time
from collections import deque

import msgspec
from aiohttp import WSCloseCode, WSMsgType, web

from aliasgame.protocol import commands
from aliasgame.protocol.views import Answer, Done, Outgoing, Pong, Refusal, Welcome
from aliasgame.rooms.live import LiveRoom
from aliasgame.rooms.tokens import device_of, token_or_new
from aliasgame.rules.refusal import Refused
from aliasgame.server.metrics import Metrics
from aliasgame.storage.store import StoreError

_log = logging.getLogger(__name__)

NO_SUCH_ROOM = 4404

_HEARTBEAT_SECONDS = 10.0
_WRITE_SECONDS = 10.0
_CLOSE_SECONDS = 1.0
_MOST_UNSENT = 256
# Up to here an oversized message is refused in words. Past it, the socket is closed with 1009.
_MOST_BYTES_READ = 16 * commands.MAX_MESSAGE_BYTES


def new_socket() -> web.WebSocketResponse:
    return web.WebSocketResponse(
        heartbeat=_HEARTBEAT_SECONDS,
        timeout=_CLOSE_SECONDS,
        compress=False,
        max_msg_size=_MOST_BYTES_READ,
    )


class Connection:
    """Reads in the request's task and writes in its own, so a stalled phone stalls only itself.

    Views are never queued: the writer sends the newest whenever it is free.
    """

    def __init__(
        self,
        request: web.Request,
        socket: web.WebSocketResponse,
        live: LiveRoom,
        build: str,
        metrics: Metrics,
    ) -> None:
        self._transport = request.transport
        self._socket = socket
        self._live = live
        self._build = build
        self._metrics = metrics
        self._device: str | None = None
        self._welcome: Welcome | None = None
        self._replies: deque[Outgoing] = deque()
        self._has_news = False
        self._room_sent: object = None
        self._wanted = asyncio.Event()

    async def serve(self) -> None:
        writer = asyncio.create_task(self._write())
        try:
            async for message in self._socket:
                if message.type is WSMsgType.TEXT:
                    await self._receive(message.data.encode())
                elif message.type is WSMsgType.BINARY:
                    self._refuse(None, Refused("malformed", "messages are JSON text, not binary"))
                # Messages already buffered would otherwise be read with no pause for other rooms.
                await asyncio.sleep(0)
        finally:
            writer.cancel()
            if self._device is not None:
                self._live.detach(self._device, self._notice)

    async def close_for_restart(self) -> None:
        try:
            async with asyncio.timeout(_CLOSE_SECONDS):
                await self._socket.close(code=WSCloseCode.SERVICE_RESTART)
        except TimeoutError:
            self._drop()

    async def _receive(self, data: bytes) -> None:
        try:
            message = commands.read(data, commands.INCOMING)
            if isinstance(message, commands.Ping):
                self._reply(Pong(self._live.room.clock(self._live.now())))
            elif isinstance(message, commands.Hello):
                self._greet(message)
            elif self._device is None:
                raise Refused("malformed", "the first message must be hello")
            elif isinstance(message, commands.Ask):
                self._reply(Answer(message.id, await self._live.ask(self._device, message)))
            else:
                await self._submit(self._device, message)
        except Refused as refusal:
            self._refuse(commands.id_of(data), refusal)

    def _greet(self, hello: commands.Hello) -> None:
        if self._device is not None:
            raise Refused("malformed", "this socket has already said hello")
        token = token_or_new(hello.token)
        self._device = device_of(token)
        self._welcome = Welcome(token, self._build)
        self._live.attach(self._device, self._notice)

    async def _submit(self, device: str, command: commands.Command) -> None:
        began = time.perf_counter()
        try:
            await self._live.submit(device, command)
        except StoreError as error:
            _log.error("A command couldn't be saved: %s", error)
            raise Refused("not_saved", "that couldn't be saved, so it wasn't done") from None
        self._metrics.commands.observe(time.perf_counter() - began)
        self._reply(Done(command.id))

    def _refuse(self, command_id: str | None, refusal: Refused) -> None:
        self._metrics.refusals.labels(refusal.code).inc()
        self._reply(Refusal(command_id, refusal.code, str(refusal), refusal.details))

    def _reply(self, reply: Outgoing) -> None:
        if len(self._replies) >= _MOST_UNSENT:
            self._drop()
            return
        self._replies.append(reply)
        self._wanted.set()

    def _notice(self) -> None:
        self._has_news = True
        self._wanted.set()

    def _next_message(self) -> Outgoing | None:
        """A command's effect goes out before its answer."""
        if self._welcome is not None:
            welcome, self._welcome = self._welcome, None
            return welcome
        if self._has_news:
            self._has_news = False
            views = self._live.views
            is_new, self._room_sent = views.room != self._room_sent, views.room
            return views.update(self._device, self._live.now(), with_room=is_new)
        return self._replies.popleft() if self._replies else None

    async def _write(self) -> None:
        try:
            while await self._wanted.wait():
                self._wanted.clear()
                async with asyncio.timeout(_WRITE_SECONDS):
                    while (message := self._next_message()) is not None:
                        await self._socket.send_frame(msgspec.json.encode(message), WSMsgType.TEXT)
        except (TimeoutError, ConnectionError):
            self._drop()
        except Exception:
            _log.exception("A view couldn't be sent")
            self._drop()

    def _drop(self) -> None:
        if self._transport is not None:
            self._transport.abort()
