"""The routes. docs/protocol.md describes them."""

from functools import partial

from aiohttp import web
from msgspec import UNSET
from msgspec.structs import asdict
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, generate_latest

from aliasgame.bots.mind import Mind
from aliasgame.hosts.host import Host, check_not_moved, identify
from aliasgame.hosts.rooms import HostsRooms
from aliasgame.protocol import commands, reading
from aliasgame.protocol.hosts import KEY_HEADER
from aliasgame.rooms.codes import read_code
from aliasgame.rooms.house import House
from aliasgame.rooms.live import LiveRoom
from aliasgame.server.asking import device_asking
from aliasgame.server.door import Door
from aliasgame.server.front import Front
from aliasgame.server.guards import add_headers, as_json, body_of, guard
from aliasgame.server.host_routes import HostRoutes
from aliasgame.server.links import links_to
from aliasgame.server.lists import Lists
from aliasgame.server.metrics import Metrics
from aliasgame.server.microphones import Microphones
from aliasgame.server.page import Page
from aliasgame.server.press import Press
from aliasgame.server.results import Results
from aliasgame.server.sockets import Sockets
from aliasgame.server.unread_bodies import discard_unread_bodies
from aliasgame.server.uploads import Uploads
from aliasgame.voice.hearing import Hearing


class Routes:
    def __init__(
        self, house: House, page: Page, front: Front, mind: Mind, hearing: Hearing
    ) -> None:
        self._house, self._page, self._front, self._mind = house, page, front, mind
        self._door = Door(house)
        self._microphones = Microphones(
            hearing, self._find, self._identify, house.around.limits.speakers
        )
        self._metrics = Metrics(house, self._door)

    def app(self) -> web.Application:
        sockets = Sockets(self._house, self._front, self._door, self._metrics, self._page.build)
        uploads = Uploads(self._admit_upload)
        app = web.Application(
            middlewares=[discard_unread_bodies(), guard(self._front, self._metrics)]
        )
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
                web.get("/api/rooms/{code}/socket", sockets.serve),
                *HostRoutes(self._house, self._front, self._identify, uploads).routes(),
                *Lists(self._house, self._find, self._identify, uploads).routes(),
                *Results(self._find, uploads.small).routes(),
                *Press(uploads.printing).routes(),
                *self._microphones.routes(),
                web.get("/{code}", self._room_page),
            ]
        )
        app.on_response_prepare.append(partial(add_headers, self._front))
        app.on_shutdown.extend([sockets.close, self._microphones.close])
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
        await self._house.heart.examine()
        return as_json({"ok": True})

    async def _show_metrics(self, _request: web.Request) -> web.Response:
        body = generate_latest(self._metrics.registry)
        return web.Response(body=body, headers={"Content-Type": CONTENT_TYPE_PLAIN_0_0_4})

    async def _show_computer(self, _request: web.Request) -> web.Response:
        return as_json(self._mind.state)

    async def _open_room(self, request: web.Request) -> web.Response:
        limits = self._house.around.limits
        body = await body_of(request, limits.message_bytes, reading.too_large(limits.message_bytes))
        asked = reading.read(body or b"{}", commands.NEW_ROOM, limits.message_bytes, limits.nesting)
        address = self._front.visitor(request)
        self._door.check_opening(address)
        if asked.code is not None:
            # It counts as a try at that code, or opening rooms would be a way to guess them.
            await self._door.find(address, asked.code)
        code, token = await HostsRooms(self._house).open(await self._identify(request), asked)
        self._door.trust(address, code)
        self._metrics.rooms_opened.inc()
        return as_json({"code": code, "token": token}, 201)

    async def _show_room(self, request: web.Request) -> web.Response:
        live = await self._find(request)
        views = live.views if live.room.is_open_to(device_asking(request)) else live.views.hidden
        update = asdict(views.update(None, live.now()))
        view = {key: value for key, value in update.items() if key != "you" and value is not UNSET}
        return as_json({"code": live.code, **view})

    async def _show_links(self, request: web.Request) -> web.Response:
        live = await self._find(request)
        return as_json(links_to(live.code, *self._front.places(request)))

    async def _find(self, request: web.Request) -> LiveRoom:
        live = await self._door.find(self._front.visitor(request), request.match_info["code"])
        if live is None:
            raise web.HTTPNotFound(text="there is no room with that code")
        return live

    async def _identify(self, request: web.Request, may_have_moved: bool = False) -> Host:
        hosts, key = self._house.around.store.hosts, request.headers.get(KEY_HEADER)
        host = await identify(hosts, key, self._front.visitor(request))
        if not may_have_moved:
            await check_not_moved(hosts, host)
        return host

    def _admit_upload(self, request: web.Request) -> str:
        self._door.check_upload(address := self._front.visitor(request))
        return address
