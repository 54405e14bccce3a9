"""The routes that make the print-and-play kit, and tell how far it has come."""

import asyncio
from collections.abc import Callable

import msgspec
from aiohttp import web
from msgspec.structs import replace

from aliasgame.printing.order import Order
from aliasgame.protocol import reading
from aliasgame.rooms.pace import too_fast
from aliasgame.server.guards import as_json, body_of
from aliasgame.server.lists import MOST_BYTES_KEPT
from aliasgame.words.packs.entries import checked
from aliasgame.words.packs.messages import BadList

_ORDER = msgspec.json.Decoder(Order)
_MOST_WAITING = 3


class Press:
    def __init__(self, count: Callable[[web.Request], None]) -> None:
        self._count = count
        # Each thread takes its turn with the games for the interpreter, so there is only one.
        self._running = asyncio.Lock()
        self._waiting = 0
        self._progress: tuple[str, int, int] | None = None

    def routes(self) -> list[web.RouteDef]:
        return [web.post("/api/print", self._serve), web.get("/api/print/{ticket}", self._tell)]

    async def _tell(self, request: web.Request) -> web.Response:
        if self._progress is None or self._progress[0] != request.match_info["ticket"]:
            return as_json(None)
        return as_json({"done": self._progress[1], "pages": self._progress[2]})

    async def _serve(self, request: web.Request) -> web.Response:
        self._count(request)
        body = await body_of(request, MOST_BYTES_KEPT, BadList("list_too_large"))
        order = reading.read(body or b"{}", _ORDER, MOST_BYTES_KEPT, None)
        if self._waiting >= _MOST_WAITING:
            raise too_fast()
        ticket = request.query.get("ticket", "")

        def on_page(done: int, pages: int) -> None:
            self._progress = (ticket, done, pages)

        self._waiting += 1
        try:
            async with self._running:
                pdf = await asyncio.to_thread(_print, order, on_page)
        finally:
            self._waiting -= 1
        return web.Response(body=pdf, content_type="application/pdf")


def _print(order: Order, on_page: Callable[[int, int], None]) -> bytes:
    # Imported here, so that the server never waits for ReportLab.
    from aliasgame.printing.kit import make_pdf

    words = checked(order.words)
    if order.words and not words:
        raise BadList("list_empty")
    return make_pdf(replace(order, words=words), on_page)
