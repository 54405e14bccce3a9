"""Rows of words as a file to download."""

from collections.abc import Sequence

from aliasgame.services.requests import (
    HttpError,
    Request,
    Response,
)
from aliasgame.services.work_queues import WorkQueue
from aliasgame.wordlists.writing import Rows, flash_cards, workbook

XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"

_FORMATS = {
    "xlsx": (workbook, XLSX),
    "anki": (flash_cards, "text/plain; charset=utf-8"),
}


async def download(
    request: Request, queue: WorkQueue, header: Sequence[str], rows: Rows
) -> Response:
    """In the format that the query names. Call it in the request's turn."""
    if request.query["format"] not in _FORMATS:
        raise HttpError(400, f"format is {' or '.join(_FORMATS)}")
    write, kind = _FORMATS[request.query["format"]]
    return as_file(await queue.run(request, write, header, rows), kind)


def as_file(body: bytes, kind: str) -> Response:
    headers = {
        "Content-Type": kind,
        "Content-Disposition": "attachment",
        "Cache-Control": "no-store",
    }
    return Response(body, headers)
