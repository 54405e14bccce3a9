"""The routes that open a room, and show one to a spectator."""

from msgspec import UNSET, structs

from aliasgame.hosts.rooms import HostedRooms
from aliasgame.protocol import commands, reading
from aliasgame.services.context import Context
from aliasgame.services.links import links_to
from aliasgame.services.requests import Request, Response, Route, as_json, device_asking


class RoomRoutes:
    def __init__(self, context: Context) -> None:
        self._context = context

    def routes(self) -> list[Route]:
        return [
            Route("POST", "/api/rooms", self._open),
            Route("GET", "/api/rooms/{code}", self._show),
            Route("GET", "/api/rooms/{code}/links", self._show_links),
        ]

    async def _open(self, request: Request) -> Response:
        context, limits = self._context, self._context.deps.limits
        body = await request.body(limits.message_bytes, reading.too_large(limits.message_bytes))
        asked = reading.read(body or b"{}", commands.NEW_ROOM, limits.message_bytes, limits.nesting)
        context.addresses.check_opening(request.address)
        if asked.code is not None:
            # It counts as a try at that code, or opening rooms would be a way to guess them.
            await context.addresses.find(request.address, asked.code)
        host = await context.host_of(request)
        code, token = await HostedRooms(context.registry).open(host, asked)
        context.addresses.trust(request.address, code)
        context.usage.room_opened()
        return as_json({"code": code, "token": token}, 201)

    async def _show(self, request: Request) -> Response:
        live = await self._context.room_of(request)
        views = live.views if live.room.is_open_to(device_asking(request)) else live.views.hidden
        update = views.update(None, live.now())
        view = {each.encode_name: getattr(update, each.name) for each in structs.fields(update)}
        shown = {key: value for key, value in view.items() if key != "you" and value is not UNSET}
        return as_json({"code": live.code, **shown})

    async def _show_links(self, request: Request) -> Response:
        live = await self._context.room_of(request)
        return as_json(links_to(live.code, request))
