"""The routes. docs/protocol.md describes them."""

import asyncio
from collections.abc import Callable, Sequence

from aiohttp import web
from msgspec.structs import asdict
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, generate_latest
from yarl import URL

from aliasgame.bots.mind import Mind
from aliasgame.protocol import commands
from aliasgame.rooms.codes import read_code
from aliasgame.rooms.house import House
from aliasgame.rooms.live import LiveRoom
from aliasgame.server.connection import NO_SUCH_ROOM, Connection, new_socket
from aliasgame.server.guards import add_headers, as_json, guard
from aliasgame.server.links import links_to
from aliasgame.server.lists import Lists
from aliasgame.server.metrics import Metrics
from aliasgame.server.page import Page

_NO_ROOM = "there is no room with that code"


class Routes:
    def __init__(
        self, house: House, page: Page, addresses: Callable[[], Sequence[str]], mind: Mind
    ) -> None:
        self._mind = mind
        self._house = house
        self._page = page
        self._addresses = addresses
        self._metrics = Metrics(house)
        self._connections: set[Connection] = set()

    def app(self) -> web.Application:
        app = web.Application(middlewares=[guard], client_max_size=commands.MAX_MESSAGE_BYTES)
        app.add_routes(
            [
                web.get("/", self._home),
                web.get("/static/{name}", self._static),
                web.get("/healthz", self._health),
                web.get("/metrics", self._show_metrics),
                web.get("/api/computer", self._show_computer),
                web.post("/api/rooms", self._open_room),
                web.get("/api/rooms/{code}", self._show_room),
                web.get("/api/rooms/{code}/links", self._show_links),
                web.get("/api/rooms/{code}/socket", self._socket),
                *Lists(self._house.around.packs, self._find).routes(),
                web.get("/{code}", self._room_page),
            ]
        )
        app.on_response_prepare.append(add_headers)
        app.on_shutdown.append(self._close_sockets)
        return app

    async def _home(self, request: web.Request) -> web.Response:
        return self._page.answer(request, "index.html")

    async def _room_page(self, request: web.Request) -> web.Response:
        typed = request.match_info["code"]
        if read_code(typed) is not None:
            return await self._home(request)
        if "text/html" not in request.headers.get("Accept", ""):
            raise web.HTTPNotFound
        # Someone mistyped the address. The page can tell them, and offer to try again.
        response = await self._home(request)
        if response.status == 200:
            response.set_status(404)
        return response

    async def _static(self, request: web.Request) -> web.Response:
        return self._page.answer(request, request.match_info["name"])

    async def _health(self, _request: web.Request) -> web.Response:
        await self._house.around.store.check()
        return as_json({"ok": True})

    async def _show_metrics(self, _request: web.Request) -> web.Response:
        body = generate_latest(self._metrics.registry)
        return web.Response(body=body, headers={"Content-Type": CONTENT_TYPE_PLAIN_0_0_4})

    async def _show_computer(self, _request: web.Request) -> web.Response:
        return as_json(self._mind.state)

    async def _open_room(self, request: web.Request) -> web.Response:
        try:
            body = await request.read()
        except web.HTTPRequestEntityTooLarge:
            raise commands.too_large() from None
        except web.RequestPayloadError:
            raise web.HTTPBadRequest(text="the body's encoding can't be read") from None
        code, token = await self._house.open(commands.read(body or b"{}", commands.NEW_ROOM))
        self._metrics.rooms_opened.inc()
        return as_json({"code": code, "token": token}, 201)

    async def _show_room(self, request: web.Request) -> web.Response:
        live = await self._find(request)
        view = asdict(live.views.update(None, live.now()))
        del view["you"]
        return as_json({"code": live.code, **view})

    async def _show_links(self, request: web.Request) -> web.Response:
        live = await self._find(request)
        try:
            origin = URL.build(scheme=request.scheme, authority=request.host)
            return as_json(links_to(live.code, origin, self._addresses()))
        except ValueError:
            raise web.HTTPBadRequest(text="the Host header isn't an address") from None

    async def _socket(self, request: web.Request) -> web.WebSocketResponse:
        live = await self._house.find(request.match_info["code"])
        socket = new_socket()
        await socket.prepare(request)
        if live is None:
            # A page can't read the status of a failed handshake, but it can read a close code.
            await socket.close(code=NO_SUCH_ROOM, message=_NO_ROOM.encode())
            return socket
        connection = Connection(request, socket, live, self._page.build, self._metrics)
        self._connections.add(connection)
        try:
            with self._metrics.sockets.track_inprogress():
                await connection.serve()
        finally:
            self._connections.discard(connection)
        return socket

    async def _find(self, request: web.Request) -> LiveRoom:
        live = await self._house.find(request.match_info["code"])
        if live is None:
            raise web.HTTPNotFound(text=_NO_ROOM)
        return live

    async def _close_sockets(self, _app: web.Application) -> None:
        await asyncio.gather(*(each.close_for_restart() for each in self._connections))
