"""The routes for word lists, which are too large for the socket."""

import asyncio
from collections.abc import Callable
from pathlib import Path
from secrets import token_hex

import msgspec
from aiohttp import web

from aliasgame.protocol import inside, reading
from aliasgame.rooms import rights
from aliasgame.rules.refusal import Refused
from aliasgame.server.asking import Find, device_asking
from aliasgame.server.guards import as_json, body_of
from aliasgame.words.packs import files
from aliasgame.words.packs.entries import checked
from aliasgame.words.packs.messages import MAX_BYTES, BadList
from aliasgame.words.packs.reading import read_list
from aliasgame.words.packs.sheet import Choices

# As JSON, a list is larger than the file that it came from.
MOST_BYTES_KEPT = 4 * MAX_BYTES


class Lists:
    def __init__(
        self, folder: Path | None, find: Find, count: Callable[[web.Request], None]
    ) -> None:
        self._count = count
        self._folder = folder
        self._find = find
        # Each thread takes its turn with the games for the interpreter, so there is only one.
        self._reader = asyncio.Lock()

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/api/lists", self._offer),
            web.post("/api/lists", self._read_sent),
            web.get("/api/lists/{name}", self._read_offered),
            web.put("/api/rooms/{code}/list", self._use),
            web.put("/api/rooms/{code}/seen", self._avoid),
        ]

    async def _offer(self, _request: web.Request) -> web.Response:
        return as_json(list(await asyncio.to_thread(files.offered, self._folder)))

    async def _read_sent(self, request: web.Request) -> web.Response:
        return await self._read(request, await self._body(request, MAX_BYTES))

    async def _read_offered(self, request: web.Request) -> web.Response:
        self._count(request)
        try:
            offered = await asyncio.to_thread(files.offered, self._folder)
            data = await asyncio.to_thread(files.contents, offered[request.match_info["name"]])
        except (KeyError, OSError):
            raise web.HTTPNotFound(text="the packs folder has no such list to read") from None
        return await self._read(request, data)

    async def _read(self, request: web.Request, data: bytes) -> web.Response:
        try:
            choices = msgspec.convert(dict(request.query), Choices, strict=False)
        except msgspec.ValidationError as error:
            raise Refused("malformed", f"the choices can't be read: {error}") from None
        async with self._reader:
            return as_json(await asyncio.to_thread(read_list, data, choices))

    async def _use(self, request: web.Request) -> web.Response:
        await self._hosted(request)
        body = await self._body(request, MOST_BYTES_KEPT)
        sent = reading.read(body, inside.KEPT_LIST, MOST_BYTES_KEPT, None)
        async with self._reader:
            words = await asyncio.to_thread(checked, sent.words)
        live = await self._find(request)
        await live.submit(device_asking(request), inside.UseList(token_hex(8), sent.name, words))
        return as_json({"words": len(words)})

    async def _avoid(self, request: web.Request) -> web.Response:
        await self._hosted(request)
        words = reading.read(await self._body(request, MAX_BYTES), inside.SEEN, MAX_BYTES, None)
        live = await self._find(request)
        await live.submit(device_asking(request), inside.Avoid(token_hex(8), words))
        return as_json({"words": len(words)})

    async def _hosted(self, request: web.Request) -> None:
        """Before the body is read. It can take so long that the room must be found again."""
        rights.check_host((await self._find(request)).room, device_asking(request))

    async def _body(self, request: web.Request, most: int) -> bytes:
        self._count(request)
        return await body_of(request, most, BadList("list_too_large"))
