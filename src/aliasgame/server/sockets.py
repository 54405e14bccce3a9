"""Lets WebSockets in, or closes them with the reason."""

import asyncio
from contextlib import suppress

from aiohttp import WSCloseCode, WSMessage, WSMsgType, web

from aliasgame.protocol import commands, reading
from aliasgame.rooms.house import House
from aliasgame.rooms.live import LiveRoom
from aliasgame.rooms.pace import Pace
from aliasgame.rooms.saved import Unreadable
from aliasgame.rooms.tokens import device_of, token_or_new
from aliasgame.rules.refusal import Refused
from aliasgame.server.connection import NO_SUCH_ROOM, TURNED_AWAY, Connection, Exchange
from aliasgame.server.door import Door
from aliasgame.server.front import Front
from aliasgame.server.metrics import Metrics
from aliasgame.server.wire import Switchboard
from aliasgame.storage.store import StoreError

_HELLO_SECONDS, _CLOSE_SECONDS, _EVEN_SECONDS = 5.0, 1.0, 0.3
_SECONDS_AT_ONCE = 10


class Sockets:
    def __init__(
        self, house: House, front: Front, door: Door, metrics: Metrics, build: str
    ) -> None:
        self._front, self._door, self._metrics = front, door, metrics
        self._limits = house.around.limits
        rate = self._limits.messages_a_second
        pace = Pace(_SECONDS_AT_ONCE * rate, rate)
        self._exchange = Exchange(house, Switchboard(metrics), pace, build)
        self._connections: set[Connection] = set()

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(
            timeout=_CLOSE_SECONDS,
            autoping=False,
            compress=False,
            # Up to here an oversized message is refused in words. Past it, it is closed with 1009.
            max_msg_size=16 * self._limits.message_bytes,
        )
        try:
            await socket.prepare(request)
        except ConnectionError:
            raise web.HTTPBadRequest(text="the connection was lost") from None
        address, why = self._front.visitor(request), None
        try:
            with self._door.socket(address):
                live, first = await self._admit(address, request.match_info["code"], socket)
                if live is None:
                    why = "no_room"
                elif request.transport is not None:
                    connection = Connection(self._exchange, request.transport, socket, live)
                    self._connections.add(connection)
                    try:
                        await connection.serve(first)
                    finally:
                        self._connections.discard(connection)
        except Refused as refusal:
            why = refusal.code
        except StoreError as error:
            why = "damaged" if isinstance(error, Unreadable) else "store_down"
        if why is not None:
            self._metrics.refusals.labels(why).inc()
            code = NO_SUCH_ROOM if why == "no_room" else TURNED_AWAY
            await hang_up(socket, code, why)
        # Closing would wait for ever to send the last bytes to one that doesn't read.
        if request.transport is not None and request.transport.get_write_buffer_size():
            request.transport.abort()
        return socket

    async def close(self, _app: web.Application) -> None:
        self._exchange.board.close()
        await asyncio.gather(
            *(each.close(WSCloseCode.SERVICE_RESTART) for each in self._connections)
        )

    async def _admit(
        self, address: str, code: str, socket: web.WebSocketResponse
    ) -> tuple[LiveRoom | None, WSMessage | None]:
        try:
            return await self._door.find(address, code), None
        except Refused as refusal:
            with suppress(TimeoutError, Refused):
                first = await socket.receive(_HELLO_SECONDS)
                data = first.data.encode() if first.type is WSMsgType.TEXT else b""
                if isinstance(hello := reading.read(data, commands.INCOMING), commands.Hello):
                    # Always as long, or the time taken would tell a right code from a wrong.
                    live, _ = await asyncio.gather(
                        self._door.find_own(address, code, device_of(token_or_new(hello.token))),
                        asyncio.sleep(_EVEN_SECONDS),
                    )
                    if live is not None:
                        return live, first
            raise refusal from None


async def hang_up(socket: web.WebSocketResponse, code: int, why: str = "") -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(_CLOSE_SECONDS):
            await socket.close(code=code, message=why.encode())
