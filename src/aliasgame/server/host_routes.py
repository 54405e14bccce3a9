"""The routes for what a host's key holds. The key travels in a header, and never in a URL."""

from aiohttp import web

from aliasgame.hosts import whole_key
from aliasgame.hosts.host import MEGABYTE, Host, check_key
from aliasgame.hosts.items import Items
from aliasgame.hosts.rooms import HostsRooms
from aliasgame.protocol import hosts, reading
from aliasgame.protocol.commands import MAX_MESSAGE_BYTES
from aliasgame.rooms.codes import read_code
from aliasgame.rooms.house import House
from aliasgame.rooms.tokens import is_token
from aliasgame.server.asking import Identify, token_asking
from aliasgame.server.downloads import download
from aliasgame.server.front import Front
from aliasgame.server.guards import as_json
from aliasgame.server.links import key_links
from aliasgame.server.lists import MOST_BYTES_KEPT, read_kept
from aliasgame.server.uploads import SMALL_BYTES, Uploads
from aliasgame.words.packs.messages import MAX_BYTES, BadList

_COOKIE = "aliasgame.1.key"
# The longest that browsers allow. Each visit renews it.
_COOKIE_SECONDS = 400 * 86_400
_SMALL_LIST = SMALL_BYTES // 32


class HostRoutes:
    def __init__(self, house: House, front: Front, identify: Identify, uploads: Uploads) -> None:
        self._house, self._front, self._identify, self._uploads = house, front, identify, uploads
        self._items, self._rooms = Items(house.around), HostsRooms(house)

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/api/host", self._show),
            web.delete("/api/host", self._delete_all),
            web.get("/api/host/export", self._export),
            web.get("/api/host/links", self._show_links),
            web.post("/api/host/move", self._move),
            web.get("/api/host/key/copy", self._read_copy),
            web.put("/api/host/key/copy", self._keep_copy),
            web.post("/api/host/history", self._add_history),
            web.post("/api/host/lists", self._save_list),
            web.get("/api/host/lists/{id}", self._read_list),
            web.delete("/api/host/lists/{id}", self._delete_list),
            web.post("/api/host/rooms/{code}", self._enter_room),
            web.post("/api/host/rooms/{code}/host", self._reclaim_room),
            web.delete("/api/host/rooms/{code}", self._delete_room),
        ]

    async def _show(self, request: web.Request) -> web.Response:
        host, around = await self._host(request), self._house.around
        used = await around.store.hosts.bytes_of_host(host.id)
        return as_json(
            hosts.HostView(
                is_owner=host.is_owner,
                rooms=await self._rooms.listed(host),
                lists=await self._items.lists(host),
                is_empty=not used,
                megabytes=round(used / MEGABYTE, 2),
                most_megabytes=None if host.is_owner else around.limits.megabytes_a_key,
                unnamed_proxy=self._front.unnamed_proxy if host.is_owner else None,
            )
        )

    async def _delete_all(self, request: web.Request) -> web.Response:
        await whole_key.delete(self._house, await self._host(request))
        return as_json({})

    async def _export(self, request: web.Request) -> web.Response:
        host = await self._host(request)
        async with self._uploads.large.turn(request):
            return as_json(await whole_key.export(self._house, host))

    async def _show_links(self, request: web.Request) -> web.Response:
        host = await self._host(request)
        async with self._uploads.small.turn(request):
            return as_json(key_links(host.key, *self._front.places(request)))

    async def _move(self, request: web.Request) -> web.Response:
        # It may be asked again, if the answer was lost.
        old = await self._host(request, may_have_moved=True)
        async with self._uploads.large.turn(request, MAX_MESSAGE_BYTES) as body:
            move = reading.read(body, hosts.MOVE)
            await whole_key.move(self._house, old, move.to, move.shuts_out)
        return as_json({})

    async def _read_copy(self, request: web.Request) -> web.Response:
        key = request.cookies.get(_COOKIE, "")
        return as_json(key if is_token(key) else None)

    async def _keep_copy(self, request: web.Request) -> web.Response:
        """Safari clears a page's storage after a week, and a new port starts with none.

        A cookie outlives both. With no path of its own, it is sent to this route's folder alone.
        The owner has a link for that, and their key is never given to a cookie.
        """
        host, response = await self._identify(request), as_json({})
        key = "" if host.is_owner else host.key
        cookie = f"{_COOKIE}={key}; Max-Age={_COOKIE_SECONDS if key else 0}"
        is_secure = request.headers.get("Origin", "").startswith("https:")
        response.headers["Set-Cookie"] = (
            f"{cookie}; HttpOnly; SameSite=Strict" + "; Secure" * is_secure
        )
        return response

    async def _add_history(self, request: web.Request) -> web.Response:
        host = await self._host(request)
        async with self._uploads.queue_for(request).turn(request, MAX_BYTES) as body:
            more = reading.read(body, hosts.HISTORY, MAX_BYTES, None)
            return as_json(await self._items.add_history(host, more))

    async def _save_list(self, request: web.Request) -> web.Response:
        host = await self._host(request)
        queue = self._uploads.queue_for(request)
        async with queue.turn(request, MOST_BYTES_KEPT) as body:
            kept = await read_kept(request, queue, body)
            if not kept.words:
                raise BadList("list_empty")
            return as_json(await self._items.save_list(host, kept), 201)

    async def _read_list(self, request: web.Request) -> web.Response:
        host = await self._host(request)
        found = await self._items.find_list(host, request.match_info["id"])
        queue = self._uploads.large if found and found.words > _SMALL_LIST else self._uploads.small
        async with queue.turn(request):
            if not (kept := found and await self._items.read_list(host, found)):
                raise web.HTTPNotFound(text="this key has no such list")
            if "format" not in request.query:
                return as_json(kept)
            # The header is one that the game's own reader knows.
            rows = [(entry.word, entry.meaning) for entry in kept.words]
            return await download(request, queue, ("word", "meaning"), rows)

    async def _delete_list(self, request: web.Request) -> web.Response:
        await self._items.delete_list(await self._host(request), request.match_info["id"])
        return as_json({})

    async def _enter_room(self, request: web.Request) -> web.Response:
        """A stranger's room and no room get the same answer, so it is no way to guess codes."""
        host, code = await self._host(request), read_code(request.match_info["code"]) or ""
        if "Authorization" in request.headers:
            async with self._uploads.small.turn(request):
                await self._rooms.adopt(host, code, token_asking(request))
        return as_json(await self._rooms.access(host, code))

    async def _reclaim_room(self, request: web.Request) -> web.Response:
        host, code = await self._host(request), read_code(request.match_info["code"]) or ""
        token = token_asking(request) if "Authorization" in request.headers else None
        async with self._uploads.small.turn(request):
            return as_json(await self._rooms.reclaim(host, code, token))

    async def _delete_room(self, request: web.Request) -> web.Response:
        host, code = await self._host(request), read_code(request.match_info["code"]) or ""
        if not await self._rooms.delete(host, code):
            raise web.HTTPNotFound(text="this key has no room with that code")
        return as_json({})

    async def _host(self, request: web.Request, may_have_moved: bool = False) -> Host:
        check_key(request.headers.get(hosts.KEY_HEADER, ""))
        return await self._identify(request, may_have_moved)
