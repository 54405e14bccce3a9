"""The routes for what is taken home: a lesson's words, and a class's report."""

from aiohttp import web

from aliasgame.protocol.views import MissedWord
from aliasgame.rooms import lesson, rights
from aliasgame.rooms.tables import tally_of
from aliasgame.server.asking import Find, device_asking
from aliasgame.server.guards import as_json
from aliasgame.words.deck import deck, languages


class Results:
    def __init__(self, find: Find) -> None:
        self._find = find

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/api/rooms/{code}/lesson", self._lesson),
            web.get("/api/rooms/{code}/report", self._report),
        ]

    async def _lesson(self, request: web.Request) -> web.Response:
        live, language = await self._find(request), request.query.get("language", "")
        if language not in languages():
            raise web.HTTPBadRequest(text=f"language is one of {', '.join(languages())}")
        await deck.load(language)
        return as_json(lesson.words_learnt(live.room, language))

    async def _report(self, request: web.Request) -> web.Response:
        room = (await self._find(request)).room
        rights.check_host(room, device_asking(request))
        return as_json([MissedWord(word, *counts) for word, counts in tally_of(room).items()])
