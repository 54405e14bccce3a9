"""The routes for speech: how the model is doing, and who may be listened to."""

import asyncio
from contextlib import suppress

from aiohttp import WSCloseCode, web

from aliasgame.policy.tokens import device_of, token_or_new
from aliasgame.protocol import reading
from aliasgame.protocol.views import TURNED_AWAY
from aliasgame.protocol.voice import SPEAKER, VOICE_RATE
from aliasgame.rooms.players import rights
from aliasgame.rules.refusal import Refused
from aliasgame.runtime.live_room import LiveRoom
from aliasgame.server.http.adapter import HttpRequest
from aliasgame.server.http.network_config import NetworkConfig
from aliasgame.server.sockets.connection import text_of
from aliasgame.server.sockets.room_sockets import hang_up
from aliasgame.services.context import Context
from aliasgame.services.requests import Request, Response, Route, as_json
from aliasgame.voice.transcriber import Transcriber

_HELLO_SECONDS, _CLOSE_SECONDS = 5.0, 1.0
# A second of sound, and its moment.
_MOST_BYTES = 2 * VOICE_RATE + 8


class MicrophoneRoutes:
    def __init__(
        self, context: Context, network_config: NetworkConfig, transcriber: Transcriber
    ) -> None:
        self._context, self._network_config = context, network_config
        self._transcriber, self._most = transcriber, context.deps.limits.speakers
        self._open: set[web.WebSocketResponse] = set()

    def routes(self) -> list[Route]:
        return [
            Route("GET", "/api/voice", self._show),
            Route("POST", "/api/voice", self._wake),
            Route("POST", "/api/rooms/{code}/voice", self._wake),
        ]

    async def close(self, _app: web.Application) -> None:
        await asyncio.gather(*(hang_up(each, WSCloseCode.SERVICE_RESTART) for each in self._open))

    async def _show(self, _request: Request) -> Response:
        return as_json(await self._transcriber.look())

    async def _wake(self, request: Request) -> Response:
        """Anyone in a room may have it loaded, but only the owner may have it downloaded."""
        is_owner = (await self._context.host_of(request)).is_owner
        if "code" in request.params:
            await self._context.room_of(request)
        elif not is_owner:
            raise Refused("not_the_owner", "only the server's owner may do that")
        self._transcriber.wake(may_download=is_owner)
        return as_json(self._transcriber.state)

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        live = await self._context.room_of(HttpRequest(request, self._network_config))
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
        self._transcriber.wake(may_download=False)
        if self._transcriber.state.state != "ready":
            raise Refused("voice_unready", "the server can't listen yet")
        if len(self._open) >= self._most:
            raise Refused("voice_full", f"this server listens to {self._most} speakers at once")
        # It needs the voice extra.
        from aliasgame.server.sockets.microphone_stream import MicrophoneStream

        self._open.add(socket)
        # So that this server keeps the room, and keeps it up to date.
        live.attach(device, _ignore)
        try:
            await MicrophoneStream(socket, self._transcriber, live, device, player).listen()
        finally:
            self._open.discard(socket)
            live.detach(device, _ignore)


async def _speaker(socket: web.WebSocketResponse, live: LiveRoom) -> tuple[str, str]:
    data = b""
    with suppress(TimeoutError):
        async with asyncio.timeout(_HELLO_SECONDS):
            data = text_of(await socket.receive()) or b""
    speaker = reading.read(data, SPEAKER)
    device = device_of(token_or_new(speaker.token))
    await live.refresh()
    rights.check_own_seat(live.room, device, speaker.player)
    if not live.room.as_seen_by(device).is_playing:
        raise Refused("no_game", "no game is being played")
    return device, speaker.player


def _ignore() -> None:
    pass
