"""All the rooms of one server. A room is loaded when somebody first asks for it."""

import asyncio
import logging
from collections.abc import Callable, Collection

from aliasgame.protocol.commands import NewRoom
from aliasgame.rooms import dealer, saved
from aliasgame.rooms.codes import new_code, read_code
from aliasgame.rooms.decide import open_room
from aliasgame.rooms.draft import Draft
from aliasgame.rooms.live import LiveRoom, Surroundings
from aliasgame.rooms.room import Room
from aliasgame.rooms.tokens import device_of, new_token
from aliasgame.rules.refusal import Refused
from aliasgame.storage.store import StoreError

_log = logging.getLogger(__name__)

MAX_BOTS = 40

_HEARTBEAT_SECONDS = 1.0


class House:
    def __init__(self, around: Surroundings, notice: Callable[[LiveRoom], None]) -> None:
        """`notice` is told of every change in every room."""
        self.around = around
        self._notice = notice
        self._rooms: dict[str, LiveRoom] = {}
        self._loading: dict[str, asyncio.Task[LiveRoom | None]] = {}
        self._heart = asyncio.create_task(self._keep_beating())

    @property
    def rooms(self) -> Collection[LiveRoom]:
        return self._rooms.values()

    def notice(self, live: LiveRoom) -> None:
        self._notice(live)

    def check_room_for_bots(self, more: int) -> None:
        playing = (p for live in self.rooms if live.is_attended for p in live.room.players if p.bot)
        if more and more + sum(1 for _ in playing) > MAX_BOTS:
            message = f"this server is already running its {MAX_BOTS} computer players"
            raise Refused("too_many_bots", message, n=MAX_BOTS)

    async def open(self, request: NewRoom) -> tuple[str, str]:
        """Saves a new room, and returns its code and its host's token."""
        self.check_room_for_bots(len(request.bots))
        token = new_token()
        await dealer.prepare_for(request.settings)
        draft = Draft(Room(), self.around.clock(), self.around.random)
        open_room(draft, device_of(token), request)
        await dealer.prepare(draft.room)
        entry, _ = draft.finish()
        while not await self.around.store.create(code := new_code(), saved.write(entry)):
            pass
        return code, token

    async def find(self, typed: str) -> LiveRoom | None:
        code = read_code(typed)
        if code is None:
            return None
        if code in self._rooms:
            return self._rooms[code]
        # After a restart all of a room's phones come back at once, and must share one load.
        if code not in self._loading:
            self._loading[code] = asyncio.create_task(self._load(code))
        return await asyncio.shield(self._loading[code])

    async def close(self) -> None:
        self._heart.cancel()
        for live in list(self.rooms):
            await live.close()
        await self._beat()
        await self.around.store.close()

    async def _load(self, code: str) -> LiveRoom | None:
        try:
            found = await self.around.store.load(code)
            if found is None:
                return None
            live = LiveRoom(code, saved.read_room(found), self.around, self)
            await dealer.prepare(live.room)
            if found.interrupted_at is not None:
                await live.recover(found.interrupted_at)
            self._rooms[code] = live
            return live
        finally:
            del self._loading[code]

    async def _keep_beating(self) -> None:
        while True:
            await asyncio.sleep(_HEARTBEAT_SECONDS)
            await self._beat()

    async def _beat(self) -> None:
        if any(live.room.deadline is not None for live in self.rooms):
            try:
                await self.around.store.beat(self.around.clock())
            except StoreError as error:
                _log.error("The heartbeat couldn't be saved: %s", error)
