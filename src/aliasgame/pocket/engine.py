"""All that a server would be to the page."""

import asyncio
from collections.abc import Mapping

from aliasgame.bots.manager import BotManager
from aliasgame.bots.shared_guesser import SharedGuesser
from aliasgame.hosts import host
from aliasgame.hosts.rooms import HostedRooms
from aliasgame.pocket.clock import WakingClock
from aliasgame.pocket.connection import Connection, PageSocket
from aliasgame.pocket.requests import Router
from aliasgame.policy.codes import read_code
from aliasgame.protocol.hosts import KEY_HEADER
from aliasgame.runtime.dependencies import Dependencies
from aliasgame.runtime.live_room import LiveRoom
from aliasgame.runtime.registry import RoomRegistry
from aliasgame.services import errors
from aliasgame.services.context import Context
from aliasgame.services.requests import Request, Response, Route, as_json
from aliasgame.services.routes.all import all_routes


class _Uncounted:
    def refused(self, code: str) -> None: ...

    def room_opened(self) -> None: ...

    def command_saved(self, seconds: float) -> None: ...


class Engine:
    def __init__(
        self, deps: Dependencies, clock: WakingClock, guesser: SharedGuesser, build: str
    ) -> None:
        self._bots = BotManager(guesser)
        self._registry = RoomRegistry(deps, self._notice)
        self._context = Context(self._registry, _Uncounted(), guesser, build)
        computer = Route("GET", "/api/computer", self._show_computer)
        self._router = Router([computer, *all_routes(self._context)])
        self._connections: set[Connection] = set()
        self._is_hidden = False
        self._ticking = asyncio.create_task(clock.keep_ticking(self._interrupt_all))

    async def start(self) -> None:
        await self._registry.start()
        await host.begin(self._context.deps.store.hosts, "")

    async def close(self) -> None:
        self._ticking.cancel()
        await self._bots.close()
        await self._registry.close()

    async def answer(
        self, method: str, url: str, headers: Mapping[str, str], body: bytes
    ) -> Response:
        """`url` is a path of docs/protocol.md, with its query."""
        try:
            key = await host.owner_key(self._context.deps.store.hosts)
            return await self._router.answer(method, url, {**headers, KEY_HEADER: key}, body)
        except errors.EXPECTED as error:
            return errors.response_to(error, self._context.usage)

    def connect(self, code: str, socket: PageSocket) -> Connection:
        connection = Connection(self._context, socket, lambda: self._enter(code))
        self._connections.add(connection)
        connection.task.add_done_callback(lambda _: self._forget(connection))
        return connection

    def set_hidden(self, is_hidden: bool) -> None:
        self._is_hidden = is_hidden
        for live in self._registry.rooms:
            self._pause_if_unwatched(live)

    async def _enter(self, code: str) -> tuple[LiveRoom, str] | None:
        key = await host.owner_key(self._context.deps.store.hosts)
        owner = host.Host(key, is_owner=True, address=None)
        access = await HostedRooms(self._registry).access(owner, read_code(code) or "")
        live = await self._registry.find(code)
        return (live, access.token) if live and access else None

    def _forget(self, connection: Connection) -> None:
        self._connections.discard(connection)
        # It takes most of the memory, and wakes again when a room needs it.
        if not self._connections:
            self._bots.guesser.close()

    def _notice(self, live: LiveRoom) -> None:
        self._bots.notice(live)
        self._pause_if_unwatched(live)

    def _pause_if_unwatched(self, live: LiveRoom) -> None:
        """Everyone plays on this one screen, so no sand runs while it shows something else."""
        if self._is_hidden or not live.is_attended:
            live.interrupt(live.now())

    def _interrupt_all(self, since: float) -> None:
        for live in self._registry.rooms:
            live.interrupt(since)

    async def _show_computer(self, _request: Request) -> Response:
        return as_json(self._bots.guesser.state)
