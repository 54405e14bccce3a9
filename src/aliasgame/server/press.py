"""The routes that make the print-and-play kit, and tell how far it has come."""

import asyncio
from collections.abc import Callable

import msgspec
from aiohttp import web
from msgspec.structs import replace

from aliasgame.printing.order import Order
from aliasgame.protocol import reading
from aliasgame.server.guards import as_json
from aliasgame.server.lists import MOST_BYTES_KEPT
from aliasgame.server.uploads import WorkQueue, check_still_wanted
from aliasgame.words.packs.entries import checked
from aliasgame.words.packs.messages import BadList

_ORDER = msgspec.json.Decoder(Order)


class Press:
    def __init__(self, queue: WorkQueue) -> None:
        self._queue = queue
        self._progress: tuple[str, int, int] | None = None

    def routes(self) -> list[web.RouteDef]:
        return [web.post("/api/print", self._serve), web.get("/api/print/{ticket}", self._tell)]

    async def _tell(self, request: web.Request) -> web.Response:
        if self._progress is None or self._progress[0] != request.match_info["ticket"]:
            return as_json(None)
        return as_json({"done": self._progress[1], "pages": self._progress[2]})

    async def _serve(self, request: web.Request) -> web.Response:
        ticket = request.query.get("ticket", "")

        def on_page(done: int, pages: int) -> None:
            check_still_wanted(request)
            self._progress = (ticket, done, pages)

        async with self._queue.turn(request, MOST_BYTES_KEPT) as body:
            order = reading.read(body or b"{}", _ORDER, MOST_BYTES_KEPT, None)
            pdf = await asyncio.to_thread(_print, order, on_page)
        return web.Response(body=pdf, content_type="application/pdf")


def _print(order: Order, on_page: Callable[[int, int], None]) -> bytes:
    # Imported here, so that the server never waits for ReportLab.
    from aliasgame.printing.kit import make_pdf

    words = checked(order.words)
    if order.words and not words:
        raise BadList("list_empty")
    return make_pdf(replace(order, words=words), on_page)
