"""The routes that make the print-and-play kit, and tell how far it has come."""

from collections.abc import Callable

import msgspec
from msgspec.structs import replace

from aliasgame.printing.order import Order
from aliasgame.protocol import reading
from aliasgame.services.context import Context
from aliasgame.services.requests import (
    Request,
    Response,
    Route,
    as_json,
)
from aliasgame.services.routes.lists import MOST_BYTES_KEPT
from aliasgame.wordlists.cleaning import checked
from aliasgame.wordlists.messages import BadList

_ORDER = msgspec.json.Decoder(Order)


class PrintRoutes:
    def __init__(self, context: Context) -> None:
        self._queue, self._slow = context.queues.printing, context.deps.slow_work
        self._progress: tuple[str, int, int] | None = None

    def routes(self) -> list[Route]:
        return [
            Route("POST", "/api/print", self._serve),
            Route("GET", "/api/print/{ticket}", self._tell),
        ]

    async def _tell(self, request: Request) -> Response:
        if self._progress is None or self._progress[0] != request.params["ticket"]:
            return as_json(None)
        return as_json({"done": self._progress[1], "pages": self._progress[2]})

    async def _serve(self, request: Request) -> Response:
        ticket = request.query.get("ticket", "")

        def on_page(done: int, pages: int) -> None:
            request.check_still_wanted()
            self._progress = (ticket, done, pages)

        async with self._queue.turn(request, MOST_BYTES_KEPT) as body:
            order = reading.read(body or b"{}", _ORDER, MOST_BYTES_KEPT, None)
            pdf = await self._slow.run(_print, order, on_page)
        return Response(pdf, {"Content-Type": "application/pdf"})


def _print(order: Order, on_page: Callable[[int, int], None]) -> bytes:
    # Imported here, so that the server never waits for ReportLab.
    from aliasgame.printing.kit import make_pdf

    words = checked(order.words)
    if order.words and not words:
        raise BadList("list_empty")
    return make_pdf(replace(order, words=words), on_page)
