"""The routes for what is taken home: a lesson's words, and a class's report."""

import math
from collections.abc import Sequence

import msgspec

from aliasgame.protocol.views import MissedWord, ResultView
from aliasgame.rooms import lesson
from aliasgame.rooms.players import rights
from aliasgame.rooms.results import kept
from aliasgame.rooms.results.records import GameResult
from aliasgame.runtime import word_data
from aliasgame.services.context import Context
from aliasgame.services.requests import (
    HttpError,
    Request,
    Response,
    Route,
    as_json,
    device_asking,
    language_in,
)
from aliasgame.services.routes.downloads import download
from aliasgame.words.deck import deck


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
                each.units,
                is_kept=each.number <= room.results.ever,
                tables=live.kind.scores_of(each) if is_host else (),
            )
            for each in reversed(live.kind.results_known_to(room, device))
            if is_host or kept.is_taken_home(each)
        ]
        return as_json(views)

    async def _lesson(self, request: Request) -> Response:
        live, language = await self._context.room_of(request), language_in(request.query)
        rights.check_open_to(live.room, device := device_asking(request))
        known = [
            each
            for each in live.kind.results_known_to(live.room, device)
            if kept.is_taken_home(each)
        ]
        lessons = chosen(request, known)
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
        games = chosen(request, live.kind.results_known_to(live.room, device))
        rows = [(word, *counts) for word, counts in kept.report_of(games).items()]
        if "format" not in request.query:
            return as_json([MissedWord(*row) for row in rows])
        async with self._queue.turn(request):
            return await download(request, self._queue, ("word", "missed", "played"), rows)


class _Span(msgspec.Struct):
    since: float = 0
    until: float = math.inf


def chosen(request: Request, results: Sequence[GameResult]) -> Sequence[GameResult]:
    """The games that the query names: one by its number, those of a span of time, or the latest."""
    game = request.query.get("game")
    try:
        span = msgspec.convert(dict(request.query), _Span, strict=False)
        number = None if game in (None, "all") else msgspec.convert(game, int, strict=False)
    except msgspec.ValidationError:
        message = "game is a game's number, or all; since and until are seconds since 1970"
        raise HttpError(400, message) from None
    in_span = [each for each in results if span.since <= each.at < span.until]
    return kept.chosen(in_span, "all" if game == "all" else number)
