"""The routes for what is taken home: a lesson's words, and a class's report."""

from aiohttp import web

from aliasgame.protocol.views import MissedWord
from aliasgame.rooms import lesson, rights
from aliasgame.rooms.tables import tally_of
from aliasgame.server.asking import Find, device_asking
from aliasgame.server.downloads import download
from aliasgame.server.guards import as_json
from aliasgame.server.uploads import WorkQueue
from aliasgame.words.deck import deck, languages


class Results:
    def __init__(self, find: Find, queue: WorkQueue) -> None:
        self._find, self._queue = find, queue

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/api/rooms/{code}/lesson", self._lesson),
            web.get("/api/rooms/{code}/report", self._report),
        ]

    async def _lesson(self, request: web.Request) -> web.Response:
        live, language = await self._find(request), request.query.get("language", "")
        if language not in languages():
            raise web.HTTPBadRequest(text=f"language is one of {', '.join(languages())}")
        rights.check_open_to(live.room, device_asking(request))
        await deck.load(language)
        words = lesson.words_learnt(live.room, language)
        if "format" not in request.query:
            return as_json(words)
        rows = [(w.word, ", ".join(w.meanings), "missed" if w.missed else "guessed") for w in words]
        async with self._queue.turn(request):
            return await download(request, self._queue, ("word", "meaning", "result"), rows)

    async def _report(self, request: web.Request) -> web.Response:
        room = (await self._find(request)).room
        rights.check_host(room, device_asking(request))
        rows = [(word, *counts) for word, counts in tally_of(room).items()]
        if "format" not in request.query:
            return as_json([MissedWord(*row) for row in rows])
        async with self._queue.turn(request):
            return await download(request, self._queue, ("word", "missed", "played"), rows)
