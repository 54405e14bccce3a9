"""The routes for what is taken home: a lesson's words, and a class's report."""

import msgspec
from aiohttp import web

from aliasgame.protocol.views import MissedWord
from aliasgame.rooms import lesson, results, rights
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
            web.get("/api/rooms/{code}/results", self._list),
            web.get("/api/rooms/{code}/lesson", self._lesson),
            web.get("/api/rooms/{code}/report", self._report),
        ]

    async def _list(self, request: web.Request) -> web.Response:
        room, device = (await self._find(request)).room, device_asking(request)
        rights.check_open_to(room, device)
        return as_json(results.listed(room, device))

    async def _lesson(self, request: web.Request) -> web.Response:
        live, language = await self._find(request), request.query.get("language", "")
        if language not in languages():
            raise web.HTTPBadRequest(text=f"language is one of {', '.join(languages())}")
        rights.check_open_to(live.room, device := device_asking(request))
        known = [each for each in results.known_to(live.room, device) if each.is_lesson]
        lessons = results.chosen(known, _choice(request))
        for code in {language, *(each.language for each in lessons)}:
            await deck.load(code)
        words = lesson.words_learnt(lessons, language)
        if "format" not in request.query:
            return as_json(words)
        rows = [(w.word, ", ".join(w.meanings), "missed" if w.missed else "guessed") for w in words]
        async with self._queue.turn(request):
            return await download(request, self._queue, ("word", "meaning", "result"), rows)

    async def _report(self, request: web.Request) -> web.Response:
        room = (await self._find(request)).room
        rights.check_host(room, device_asking(request))
        games = results.chosen(results.known_to(room, room.host), _choice(request))
        rows = [(word, *counts) for word, counts in results.report_of(games).items()]
        if "format" not in request.query:
            return as_json([MissedWord(*row) for row in rows])
        async with self._queue.turn(request):
            return await download(request, self._queue, ("word", "missed", "played"), rows)


def _choice(request: web.Request) -> results.Choice:
    game = request.query.get("game")
    try:
        return (
            None
            if game is None
            else "all"
            if game == "all"
            else msgspec.convert(game, int, strict=False)
        )
    except msgspec.ValidationError:
        raise web.HTTPBadRequest(text="game is a game's number, or all") from None
