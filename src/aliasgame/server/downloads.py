"""Rows of words as a file to download."""

from collections.abc import Sequence

from aiohttp import web

from aliasgame.server.uploads import WorkQueue
from aliasgame.words.packs.writing import Rows, flash_cards, workbook

_FORMATS = {
    "xlsx": (workbook, "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"),
    "anki": (flash_cards, "text/plain; charset=utf-8"),
}


async def download(
    request: web.Request, queue: WorkQueue, header: Sequence[str], rows: Rows
) -> web.Response:
    """In the format that the query names. Call it in the request's turn."""
    if request.query["format"] not in _FORMATS:
        raise web.HTTPBadRequest(text=f"format is {' or '.join(_FORMATS)}")
    write, kind = _FORMATS[request.query["format"]]
    headers = {
        "Content-Type": kind,
        "Content-Disposition": "attachment",
        "Cache-Control": "no-store",
    }
    return web.Response(body=await queue.run(request, write, header, rows), headers=headers)
