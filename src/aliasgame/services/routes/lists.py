"""The routes for word lists, which are too large for the socket."""

from pathlib import Path
from secrets import token_hex

import msgspec

from aliasgame.hosts.rooms import HostedRooms
from aliasgame.protocol import internal, reading
from aliasgame.rooms.players import rights
from aliasgame.rules.refusal import Refused
from aliasgame.services.context import Context
from aliasgame.services.requests import (
    HttpError,
    Request,
    Response,
    Route,
    as_json,
    device_asking,
)
from aliasgame.services.work_queues import SMALL_BYTES, WorkQueue
from aliasgame.wordlists import files
from aliasgame.wordlists.as_json import checked_words, reading_of
from aliasgame.wordlists.cleaning import ListWord
from aliasgame.wordlists.formats.any_file import is_packed
from aliasgame.wordlists.grid import Choices
from aliasgame.wordlists.messages import MAX_BYTES, MAX_WORD, BadList
from aliasgame.words.tidy import tidy

# As JSON, a list is larger than the file that it came from.
MOST_BYTES_KEPT = 4 * MAX_BYTES


class ListRoutes:
    def __init__(self, context: Context) -> None:
        self._context, self._rooms = context, HostedRooms(context.registry)

    def routes(self) -> list[Route]:
        return [
            Route("GET", "/api/lists", self._offer),
            Route("POST", "/api/lists", self._read_sent),
            Route("GET", "/api/lists/{name}", self._read_offered),
            Route("PUT", "/api/rooms/{code}/list", self._use),
            Route("PUT", "/api/rooms/{code}/seen", self._avoid),
        ]

    async def _offer(self, request: Request) -> Response:
        return as_json(list(await self._offered(request)))

    async def _read_sent(self, request: Request) -> Response:
        queue = self._context.queues.queue_for(request)
        async with queue.turn(request, MAX_BYTES) as body:
            if not (queue.is_small and is_packed(body)):
                return await _read(request, queue, body)
        async with self._context.queues.large.turn(request):
            return await _read(request, self._context.queues.large, body)

    async def _read_offered(self, request: Request) -> Response:
        try:
            file = (await self._offered(request))[request.params["name"]]
            data = await self._context.deps.slow_work.run(files.contents, file)
        except (KeyError, OSError):
            raise HttpError(404, "the packs folder has no such list to read") from None
        is_small = len(data) <= SMALL_BYTES and not is_packed(data)
        queue = self._context.queues.small if is_small else self._context.queues.large
        async with queue.turn(request):
            return await _read(request, queue, data)

    async def _offered(self, request: Request) -> dict[str, Path]:
        packs = self._context.deps.packs
        if packs is None or not (
            packs.is_for_all or (await self._context.host_of(request)).is_owner
        ):
            return {}
        return await self._context.deps.slow_work.run(files.offered, packs.folder)

    async def _use(self, request: Request) -> Response:
        await self._hosted(request)
        queue = self._context.queues.queue_for(request)
        async with queue.turn(request, MOST_BYTES_KEPT) as body:
            sent = await read_kept(request, queue, body)
            live = await self._context.room_of(request)
            more = len(body) - _size(live.room.words.own) if sent.words else 0
            await self._rooms.check_space(live.code, more)
            saved_as = request.query.get("id", "")[:32] if sent.words else ""
            command = internal.UseList(token_hex(8), sent.name, sent.words, saved_as)
            await live.submit(device_asking(request), command)
        return as_json({"words": len(sent.words)})

    async def _avoid(self, request: Request) -> Response:
        await self._hosted(request)
        async with self._context.queues.queue_for(request).turn(request, MAX_BYTES) as body:
            words = reading.read(body, internal.SEEN, MAX_BYTES, None)
            live = await self._context.room_of(request)
            await self._rooms.check_space(live.code, _size(words) - _size(live.room.words.avoid))
            await live.submit(device_asking(request), internal.AvoidWords(token_hex(8), words))
        return as_json({"words": len(words)})

    async def _hosted(self, request: Request) -> None:
        """Before the body is read. It can take so long that the room must be found again."""
        rights.check_host((await self._context.room_of(request)).room, device_asking(request))


async def read_kept(request: Request, queue: WorkQueue, body: bytes) -> internal.KeptList:
    """A list that the reader has already made into words."""
    sent = reading.read(body, internal.KEPT_LIST, MOST_BYTES_KEPT, None)
    name, words = tidy(sent.name[:MAX_WORD]), msgspec.json.encode(sent.words)
    words = await queue.run(request, checked_words, words)
    return internal.KeptList(name, msgspec.json.decode(words, type=list[ListWord]))


async def _read(request: Request, queue: WorkQueue, data: bytes) -> Response:
    # As in rows=3:noise,7:card
    rows = dict(
        each.partition(":")[::2] for each in request.query.get("rows", "").split(",") if each
    )
    try:
        choices = msgspec.convert({**request.query, "rows": rows}, Choices, strict=False)
    except msgspec.ValidationError as error:
        raise Refused("malformed", f"the choices can't be read: {error}") from None
    try:
        return as_json(msgspec.Raw(await queue.run(request, reading_of, data, choices)))
    except ChildProcessError:
        raise BadList("list_unzips_too_large") from None


def _size(words: object) -> int:
    return len(msgspec.json.encode(words))
