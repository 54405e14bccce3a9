"""The routes for what is taken home: a lesson's words, and a class's report."""

import msgspec

from aliasgame.protocol.views import MissedWord, ResultView
from aliasgame.rooms import lesson
from aliasgame.rooms.players import rights
from aliasgame.rooms.results import kept
from aliasgame.runtime import word_data
from aliasgame.services.context import Context
from aliasgame.services.requests import (
    HttpError,
    Request,
    Response,
    Route,
    as_json,
    device_asking,
)
from aliasgame.services.routes.downloads import download
from aliasgame.words.deck import deck, languages


class ResultRoutes:
    def __init__(self, context: Context) -> None:
        self._context, self._queue = context, context.queues.small

    def routes(self) -> list[Route]:
        return [
            Route("GET", "/api/rooms/{code}/results", self._list),
            Route("GET", "/api/rooms/{code}/lesson", self._lesson),
            Route("GET", "/api/rooms/{code}/report", self._report),
        ]

    async def _list(self, request: Request) -> Response:
        """The latest first. Only the host is told of games that weren't lessons, or of scores."""
        live, device = await self._context.room_of(request), device_asking(request)
        room, is_host = live.room, device == live.room.host
        rights.check_open_to(room, device)
        views = [
            ResultView(
                each.number,
                each.at,
                each.game,
                each.language,
                each.list_name,
                is_kept=each.number <= room.results.ever,
                tables=live.kind.scores_of(each) if is_host else (),
            )
            for each in reversed(live.kind.results_known_to(room, device))
            if is_host or each.is_lesson
        ]
        return as_json(views)

    async def _lesson(self, request: Request) -> Response:
        live, language = await self._context.room_of(request), request.query.get("language", "")
        if language not in languages():
            raise HttpError(400, f"language is one of {', '.join(languages())}")
        rights.check_open_to(live.room, device := device_asking(request))
        known = [each for each in live.kind.results_known_to(live.room, device) if each.is_lesson]
        lessons = kept.chosen(known, _choice(request))
        codes = (language, *(each.language for each in lessons))
        await word_data.load(self._context.deps.slow_work, deck, *codes)
        words = lesson.words_learnt(lessons, language)
        if "format" not in request.query:
            return as_json(words)
        rows = [(w.word, ", ".join(w.meanings), "missed" if w.missed else "guessed") for w in words]
        async with self._queue.turn(request):
            return await download(request, self._queue, ("word", "meaning", "result"), rows)

    async def _report(self, request: Request) -> Response:
        live, device = await self._context.room_of(request), device_asking(request)
        rights.check_host(live.room, device)
        games = kept.chosen(live.kind.results_known_to(live.room, device), _choice(request))
        rows = [(word, *counts) for word, counts in kept.report_of(games).items()]
        if "format" not in request.query:
            return as_json([MissedWord(*row) for row in rows])
        async with self._queue.turn(request):
            return await download(request, self._queue, ("word", "missed", "played"), rows)


def _choice(request: Request) -> kept.Choice:
    game = request.query.get("game")
    if game is None or game == "all":
        return None if game is None else "all"
    try:
        return msgspec.convert(game, int, strict=False)
    except msgspec.ValidationError:
        raise HttpError(400, "game is a game's number, or all") from None
