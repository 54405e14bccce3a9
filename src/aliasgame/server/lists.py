"""The routes for word lists, which are too large for the socket."""

import asyncio
from pathlib import Path
from secrets import token_hex

import msgspec
from aiohttp import web

from aliasgame.hosts.rooms import HostsRooms
from aliasgame.protocol import inside, reading
from aliasgame.rooms import rights
from aliasgame.rooms.house import House
from aliasgame.rules.refusal import Refused
from aliasgame.server.asking import Find, Identify, device_asking
from aliasgame.server.guards import as_json
from aliasgame.server.uploads import SMALL_BYTES, Uploads, WorkQueue
from aliasgame.words.packs import files
from aliasgame.words.packs.as_json import checked_words, reading_of
from aliasgame.words.packs.entries import Entry
from aliasgame.words.packs.messages import MAX_BYTES, MAX_WORD
from aliasgame.words.packs.sheet import Choices
from aliasgame.words.tidy import tidy

# As JSON, a list is larger than the file that it came from.
MOST_BYTES_KEPT = 4 * MAX_BYTES


class Lists:
    def __init__(self, house: House, find: Find, identify: Identify, uploads: Uploads) -> None:
        self._packs, self._rooms = house.around.packs, HostsRooms(house)
        self._find, self._identify, self._uploads = find, identify, uploads

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/api/lists", self._offer),
            web.post("/api/lists", self._read_sent),
            web.get("/api/lists/{name}", self._read_offered),
            web.put("/api/rooms/{code}/list", self._use),
            web.put("/api/rooms/{code}/seen", self._avoid),
        ]

    async def _offer(self, request: web.Request) -> web.Response:
        return as_json(list(await self._offered(request)))

    async def _read_sent(self, request: web.Request) -> web.Response:
        queue = self._uploads.queue_for(request)
        async with queue.turn(request, MAX_BYTES) as body:
            if not (queue.is_small and _may_unzip(body)):
                return await _read(request, queue, body)
        async with self._uploads.large.turn(request):
            return await _read(request, self._uploads.large, body)

    async def _read_offered(self, request: web.Request) -> web.Response:
        try:
            file = (await self._offered(request))[request.match_info["name"]]
            data = await asyncio.to_thread(files.contents, file)
        except (KeyError, OSError):
            raise web.HTTPNotFound(text="the packs folder has no such list to read") from None
        is_small = len(data) <= SMALL_BYTES and not _may_unzip(data)
        queue = self._uploads.small if is_small else self._uploads.large
        async with queue.turn(request):
            return await _read(request, queue, data)

    async def _offered(self, request: web.Request) -> dict[str, Path]:
        packs = self._packs
        if packs is None or not (packs.is_for_all or (await self._identify(request)).is_owner):
            return {}
        return await asyncio.to_thread(files.offered, packs.folder)

    async def _use(self, request: web.Request) -> web.Response:
        await self._hosted(request)
        queue = self._uploads.queue_for(request)
        async with queue.turn(request, MOST_BYTES_KEPT) as body:
            sent = await read_kept(request, queue, body)
            live = await self._find(request)
            more = len(body) - _size(live.room.own) if sent.words else 0
            await self._rooms.check_space(live.code, more)
            command = inside.UseList(token_hex(8), sent.name, sent.words)
            await live.submit(device_asking(request), command)
        return as_json({"words": len(sent.words)})

    async def _avoid(self, request: web.Request) -> web.Response:
        await self._hosted(request)
        async with self._uploads.queue_for(request).turn(request, MAX_BYTES) as body:
            words = reading.read(body, inside.SEEN, MAX_BYTES, None)
            live = await self._find(request)
            await self._rooms.check_space(live.code, _size(words) - _size(live.room.avoid))
            await live.submit(device_asking(request), inside.Avoid(token_hex(8), words))
        return as_json({"words": len(words)})

    async def _hosted(self, request: web.Request) -> None:
        """Before the body is read. It can take so long that the room must be found again."""
        rights.check_host((await self._find(request)).room, device_asking(request))


async def read_kept(request: web.Request, queue: WorkQueue, body: bytes) -> inside.KeptList:
    """A list that the reader has already made into words."""
    sent = reading.read(body, inside.KEPT_LIST, MOST_BYTES_KEPT, None)
    name, words = tidy(sent.name[:MAX_WORD]), msgspec.json.encode(sent.words)
    words = await queue.run(request, checked_words, words)
    return inside.KeptList(name, msgspec.json.decode(words, type=list[Entry]))


async def _read(request: web.Request, queue: WorkQueue, data: bytes) -> web.Response:
    try:
        choices = msgspec.convert(dict(request.query), Choices, strict=False)
    except msgspec.ValidationError as error:
        raise Refused("malformed", f"the choices can't be read: {error}") from None
    return as_json(msgspec.Raw(await queue.run(request, reading_of, data, choices)))


def _may_unzip(data: bytes) -> bool:
    """A small file may then be a large list."""
    return data.startswith(b"PK")


def _size(words: object) -> int:
    return len(msgspec.json.encode(words))
