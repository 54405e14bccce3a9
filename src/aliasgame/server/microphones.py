"""The routes for speech: how the model is doing, and who may be listened to."""

import asyncio
from contextlib import suppress

from aiohttp import WSCloseCode, WSMsgType, web

from aliasgame.protocol import reading
from aliasgame.protocol.voice import SPEAKER, VOICE_RATE
from aliasgame.rooms import rights
from aliasgame.rooms.live import LiveRoom
from aliasgame.rooms.tokens import device_of, token_or_new
from aliasgame.rules.refusal import Refused
from aliasgame.server.asking import Find, Identify
from aliasgame.server.connection import TURNED_AWAY
from aliasgame.server.guards import as_json
from aliasgame.server.sockets import hang_up
from aliasgame.voice.hearing import Hearing

_HELLO_SECONDS, _CLOSE_SECONDS = 5.0, 1.0
# A second of sound, and its moment.
_MOST_BYTES = 2 * VOICE_RATE + 8


class Microphones:
    def __init__(self, hearing: Hearing, find: Find, identify: Identify, most: int) -> None:
        self._hearing, self._find, self._identify, self._most = hearing, find, identify, most
        self._open: set[web.WebSocketResponse] = set()

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/api/voice", self._show),
            web.post("/api/voice", self._wake),
            web.post("/api/rooms/{code}/voice", self._wake),
            web.get("/api/rooms/{code}/voice", self._serve),
        ]

    async def close(self, _app: web.Application) -> None:
        await asyncio.gather(*(hang_up(each, WSCloseCode.SERVICE_RESTART) for each in self._open))

    async def _show(self, _request: web.Request) -> web.Response:
        return as_json(await self._hearing.look())

    async def _wake(self, request: web.Request) -> web.Response:
        """Anyone in a room may have it loaded, but only the owner may have it downloaded."""
        is_owner = (await self._identify(request)).is_owner
        if "code" in request.match_info:
            await self._find(request)
        elif not is_owner:
            raise Refused("not_the_owner", "only the server's owner may do that")
        self._hearing.wake(may_download=is_owner)
        return as_json(self._hearing.state)

    async def _serve(self, request: web.Request) -> web.WebSocketResponse:
        live = await self._find(request)
        socket = web.WebSocketResponse(
            timeout=_CLOSE_SECONDS, compress=False, max_msg_size=_MOST_BYTES
        )
        await socket.prepare(request)
        try:
            await self._listen(socket, live)
        except Refused as refusal:
            await hang_up(socket, TURNED_AWAY, refusal.code)
        else:
            await hang_up(socket, WSCloseCode.OK)
        return socket

    async def _listen(self, socket: web.WebSocketResponse, live: LiveRoom) -> None:
        device, player = await _speaker(socket, live)
        self._hearing.wake(may_download=False)
        if self._hearing.state.state != "ready":
            raise Refused("voice_unready", "the server can't listen yet")
        if len(self._open) >= self._most:
            raise Refused("voice_full", f"this server listens to {self._most} speakers at once")
        # It needs the voice extra.
        from aliasgame.server.ear import Ear

        self._open.add(socket)
        # So that this server keeps the room, and keeps it up to date.
        live.attach(device, _ignore)
        try:
            await Ear(socket, self._hearing, live, device, player).listen()
        finally:
            self._open.discard(socket)
            live.detach(device, _ignore)


async def _speaker(socket: web.WebSocketResponse, live: LiveRoom) -> tuple[str, str]:
    data = b""
    with suppress(TimeoutError):
        async with asyncio.timeout(_HELLO_SECONDS):
            first = await socket.receive()
            data = first.data.encode() if first.type is WSMsgType.TEXT else b""
    speaker = reading.read(data, SPEAKER)
    device = device_of(token_or_new(speaker.token))
    await live.refresh()
    rights.check_own_seat(live.room, device, speaker.player)
    if not live.room.as_seen_by(device).is_playing:
        raise Refused("no_game", "no game is being played")
    return device, speaker.player


def _ignore() -> None:
    pass
