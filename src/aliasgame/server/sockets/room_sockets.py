"""Lets WebSockets in, or closes them with the reason."""

import asyncio
from contextlib import suppress

from aiohttp import WSCloseCode, WSMessage, web

from aliasgame.formats.codec import Unreadable
from aliasgame.policy.tokens import device_of, token_or_new
from aliasgame.protocol import commands, reading
from aliasgame.protocol.views import NO_SUCH_ROOM, TURNED_AWAY
from aliasgame.rules.refusal import Refused
from aliasgame.runtime.live_room import LiveRoom
from aliasgame.server.http.network_config import NetworkConfig
from aliasgame.server.metrics import Metrics
from aliasgame.server.sockets.connection import Connection, text_of
from aliasgame.server.sockets.writer import WriteScheduler
from aliasgame.services.context import Context
from aliasgame.storage.store import StoreError

_HELLO_SECONDS, _CLOSE_SECONDS, _EVEN_SECONDS = 5.0, 1.0, 0.3


class RoomSockets:
    def __init__(self, context: Context, network_config: NetworkConfig, metrics: Metrics) -> None:
        self._context, self._network_config = context, network_config
        self._scheduler = WriteScheduler(metrics)
        self._connections: set[Connection] = set()

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(
            timeout=_CLOSE_SECONDS,
            autoping=False,
            compress=False,
            # Up to here an oversized message is refused in words. Past it, it is closed with 1009.
            max_msg_size=16 * self._context.deps.limits.message_bytes,
        )
        try:
            await socket.prepare(request)
        except ConnectionError:
            raise web.HTTPBadRequest(text="the connection was lost") from None
        address, why = self._network_config.visitor(request), None
        try:
            with self._context.addresses.socket(address):
                live, first = await self._admit(address, request.match_info["code"], socket)
                if live is None:
                    why = "no_room"
                elif request.transport is not None:
                    connection = Connection(
                        self._context, self._scheduler, request.transport, socket, live
                    )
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
            self._context.usage.refused(why)
            code = NO_SUCH_ROOM if why == "no_room" else TURNED_AWAY
            await hang_up(socket, code, why)
        # Closing would wait for ever to send the last bytes to one that doesn't read.
        if request.transport is not None and request.transport.get_write_buffer_size():
            request.transport.abort()
        return socket

    async def close(self, _app: web.Application) -> None:
        self._scheduler.close()
        await asyncio.gather(
            *(each.close(WSCloseCode.SERVICE_RESTART) for each in self._connections)
        )

    async def _admit(
        self, address: str, code: str, socket: web.WebSocketResponse
    ) -> tuple[LiveRoom | None, WSMessage | None]:
        try:
            return await self._context.addresses.find(address, code), None
        except Refused as refusal:
            with suppress(TimeoutError, Refused):
                first = await socket.receive(_HELLO_SECONDS)
                data = text_of(first) or b""
                if isinstance(hello := reading.read(data, commands.INCOMING), commands.Hello):
                    # Always as long, or the time taken would tell a right code from a wrong.
                    live, _ = await asyncio.gather(
                        self._context.addresses.find_own(
                            address, code, device_of(token_or_new(hello.token))
                        ),
                        asyncio.sleep(_EVEN_SECONDS),
                    )
                    if live is not None:
                        return live, first
            raise refusal from None


async def hang_up(socket: web.WebSocketResponse, code: int, why: str = "") -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(_CLOSE_SECONDS):
            await socket.close(code=code, message=why.encode())
