"""One device's WebSocket: its messages in, and its views and answers out."""

import asyncio
import time
from dataclasses import dataclass

import msgspec
from aiohttp import WSMessage, WSMsgType, web

from aliasgame.protocol import commands, reading
from aliasgame.protocol.views import Answer, Done, Outgoing, Pong, Refusal, Saving, Welcome
from aliasgame.rooms import repeats
from aliasgame.rooms.house import House
from aliasgame.rooms.live import LiveRoom, Outrun
from aliasgame.rooms.pace import Pace, too_fast
from aliasgame.rooms.races import RoundTrip, hold_back
from aliasgame.rooms.tokens import device_of, number_of, token_or_new
from aliasgame.rules.refusal import Refused
from aliasgame.server.unsaved import unsaved
from aliasgame.server.wire import PONG, Switchboard, Wire, frame
from aliasgame.storage.store import StoreError

# A page can't read the status of a failed handshake, but it can read a close code and its reason.
NO_SUCH_ROOM, TURNED_AWAY = 4404, 4429

_CLOSE_SECONDS = 1.0
_MOST_TOO_FAST = 200
# In a crowded room a player still has these, so that watchers can't keep them out.
_SOCKETS_A_PLAYER = 4

_DATA = (WSMsgType.TEXT, WSMsgType.BINARY, WSMsgType.PING, WSMsgType.PONG)
_encode = msgspec.json.Encoder().encode


class TurnedAway(Refused):
    """A refusal that ends the socket."""


@dataclass(frozen=True, slots=True)
class Exchange:
    """What all of a server's connections share."""

    house: House
    board: Switchboard
    pace: Pace
    build: str


class Connection:
    """Views are never queued: the newest is sent whenever the socket can take it."""

    __slots__ = (
        "_beside",
        "_closing",
        "_device",
        "_exchange",
        "_has_news",
        "_is_saving",
        "_latest",
        "_live",
        "_on_arrival",
        "_room_sent",
        "_round_trip",
        "_socket",
        "_table_sent",
        "_too_fast",
        "_visit",
        "_welcome",
        "_wire",
    )

    def __init__(
        self,
        exchange: Exchange,
        transport: asyncio.Transport,
        socket: web.WebSocketResponse,
        live: LiveRoom,
    ) -> None:
        self._exchange, self._socket, self._live = exchange, socket, live
        self._wire = Wire(exchange.board, transport, self._news)
        self._device: str | None = None
        self._beside: str | None = None
        self._closing: asyncio.Task[None] | None = None
        self._welcome = b""
        self._has_news, self._is_saving = False, True
        self._room_sent: object = None
        self._table_sent: object = None
        self._too_fast = 0
        self._visit: int | None = None
        self._round_trip = RoundTrip()
        # Its hello may be as late as its commands.
        self._on_arrival, self._latest = live.room.answered, ""

    async def serve(self, first: WSMessage | None = None) -> None:
        """Until the socket closes. Raises `TurnedAway`."""
        board, socket = self._exchange.board, self._socket
        board.wires.add(self._wire)
        try:
            message = first or await socket.receive()
            while message.type in _DATA:
                if not await self._receive(message):
                    # Messages already buffered would otherwise keep other rooms waiting.
                    await asyncio.sleep(0)
                # Only a hello earns it more time.
                if self._device is not None:
                    self._wire.heard_at = board.seconds
                message = await socket.receive()
        finally:
            self._wire.is_open = False
            board.wires.discard(self._wire)
            if self._device is not None:
                self._live.detach(self._device, self._notice)

    async def close(self, code: int, why: str = "") -> None:
        self._wire.flush()
        self._wire.is_open = False
        try:
            async with asyncio.timeout(_CLOSE_SECONDS):
                await self._socket.close(code=code, message=why.encode())
        except TimeoutError:
            self._wire.drop("unread")

    async def _receive(self, message: WSMessage) -> bool:
        """Returns whether it needs no pause after it."""
        exchange, now = self._exchange, self._live.now()
        is_allowed = exchange.pace.allows(self._wire, now)
        if is_allowed:
            exchange.pace.count(self._wire, now)
        self._too_fast = max(0, self._too_fast + (-1 if is_allowed else 1))
        if self._too_fast > _MOST_TOO_FAST:
            raise TurnedAway("too_fast", "far too many messages")
        if message.type is WSMsgType.PING:
            self._wire.send(frame(bytes(message.data), PONG))
        if message.type in (WSMsgType.PING, WSMsgType.PONG):
            return True
        data = message.data.encode() if message.type is WSMsgType.TEXT else b""
        try:
            if not is_allowed:
                raise too_fast()
            if message.type is WSMsgType.BINARY:
                raise Refused("malformed", "messages are JSON text, not binary")
            limits = exchange.house.around.limits
            return await self._answer(
                reading.read(data, commands.INCOMING, limits.message_bytes, limits.nesting)
            )
        except TurnedAway:
            raise
        except Refused as refusal:
            exchange.board.metrics.refusals.labels(refusal.code).inc()
            self._reply(Refusal(reading.id_of(data), refusal.code, str(refusal), refusal.details))
            return False

    async def _answer(self, message: commands.Incoming) -> bool:
        if isinstance(message, commands.Ping):
            self._pong(message)
        elif isinstance(message, commands.Hello):
            self._greet(message)
        elif self._device is None:
            raise Refused("malformed", "the first message must be hello")
        elif isinstance(message, commands.Ask):
            self._reply(Answer(message.id, await self._live.ask(self._device, message)))
        else:
            await self._submit(self._device, message)
            return True
        return False

    def _pong(self, ping: commands.Ping) -> None:
        live, now = self._live, self._live.now()
        if ping.saw is not None and self._device is not None:
            self._round_trip.seen(ping.saw, now)
            live.delays[self._device] = self._round_trip.delay
        # Each table of a class has its own clock.
        self._reply(Pong(live.views.shown_to(self._device, self._visit).clock(now)))

    def _greet(self, hello: commands.Hello) -> None:
        if self._device is not None:
            raise Refused("malformed", "this socket has already said hello")
        token, live = token_or_new(hello.token), self._live
        device, listeners = device_of(token), live.presence.listeners
        most = self._exchange.house.around.limits.sockets_a_room
        has_own = (
            live.room.has_device(device) and len(listeners.get(device, ())) < _SOCKETS_A_PLAYER
        )
        if not has_own and sum(map(len, listeners.values())) >= most:
            raise TurnedAway("room_crowded", f"a room can have {most} connections")
        self._device, self._beside = device, hello.beside and device_of(token_or_new(hello.beside))
        self._visit = hello.table
        self._on_arrival, self._latest = (), repeats.latest_of(self._on_arrival, device)
        self._welcome = frame(_encode(Welcome(token, self._exchange.build, number_of(device))))
        live.attach(device, self._notice)

    async def _submit(self, device: str, command: commands.Command) -> None:
        if isinstance(command, commands.Play):
            lost = self._round_trip.lost_by(command, self._live.now())
            if seconds := hold_back(self._live, device, command, lost):
                await asyncio.sleep(seconds)
        began = time.perf_counter()
        try:
            await self._live.submit(device, command, after=self._latest)
        except Outrun:
            # A page that still wants it done comes back at once, and sends it again.
            self._wire.drop("outrun")
            return
        except StoreError as error:
            raise unsaved(error) from None
        self._exchange.board.metrics.commands.observe(time.perf_counter() - began)
        self._latest = repeats.latest_of(self._live.room.answered, device)
        self._reply(Done(command.id))

    def _reply(self, reply: Outgoing) -> None:
        self._wire.send(frame(_encode(reply)))

    def _notice(self) -> None:
        self._has_news = True
        self._exchange.board.flush_soon(self._wire)

    def _news(self) -> bytes:
        """A command's effect goes out before its answer."""
        if not self._has_news:
            return b""
        live, frames = self._live, self._welcome
        if live.is_closed:
            if not live.is_deleted:
                self._wire.drop("no_room")
            elif self._closing is None:
                self._closing = asyncio.create_task(self.close(NO_SUCH_ROOM, "deleted"))
            return b""
        self._has_news, self._welcome = False, b""
        if self._is_saving != (self._exchange.house.heart.trouble is None):
            self._is_saving = not self._is_saving
            frames += frame(_encode(Saving(self._is_saving)))
        is_let_in = live.room.is_open_to(self._device) or live.room.is_open_to(self._beside)
        views = live.views.shown_to(self._device, self._visit) if is_let_in else live.views.hidden
        if views is live.views:
            self._visit = None
        # Another table's move is no news.
        if views is not live.views and views is self._table_sent and not frames:
            return b""
        self._table_sent, room = None if views is live.views else views, views.room
        is_new, self._room_sent = room is not self._room_sent and room != self._room_sent, room
        update = views.update(self._device, now := live.now(), is_new)
        self._round_trip.sent(update.moment, now)
        return frames + frame(_encode(update))
