"""The routes that only a class has: its progress and homework, and the copy of a pupil's token."""

from collections.abc import Sequence
from datetime import UTC, date, datetime, timedelta

from aliasgame.classroom import homework
from aliasgame.classroom.classroom import Classroom
from aliasgame.classroom.progress import progress_of
from aliasgame.classroom.results import known_to
from aliasgame.policy.tokens import device_of
from aliasgame.rooms.players import rights
from aliasgame.rooms.results.records import GameResult
from aliasgame.rules.refusal import Refused
from aliasgame.services import cookies
from aliasgame.services.context import Context
from aliasgame.services.requests import (
    HttpError,
    Request,
    Response,
    Route,
    as_json,
    device_asking,
    token_asking,
)
from aliasgame.services.routes.downloads import XLSX, as_file
from aliasgame.services.routes.results import chosen
from aliasgame.wordlists.writing import workbook_of

_COOKIE = "aliasgame.1.pupil"
_MOST_MINUTES_AHEAD = 15 * 60
_PUPIL_COLUMNS = (
    *("pupil", "games", "cards explained", "of those, guessed", "cards for their team"),
    *("of those, got by the team", "known to be their own guesses"),
)


class ClassRoutes:
    def __init__(self, context: Context) -> None:
        self._context = context

    def routes(self) -> list[Route]:
        return [
            Route("GET", "/api/rooms/{code}/progress", self._progress),
            Route("GET", "/api/rooms/{code}/homework", self._homework_done),
            Route("GET", "/api/rooms/{code}/homework/{id}", self._invite_to_homework),
            Route("GET", "/api/rooms/{code}/pupil/copy", self._read_copy),
            Route("PUT", "/api/rooms/{code}/pupil/copy", self._keep_copy),
        ]

    async def _progress(self, request: Request) -> Response:
        room, queues = await self._class(request), self._context.queues
        rights.check_host(room, device := device_asking(request))
        games, slow = chosen(request, known_to(room, device)), self._context.deps.slow_work
        if "format" not in request.query:
            about = (request.query.get("pupil"), request.query.get("word"))
            async with queues.small.turn(request):
                return as_json(await slow.run(progress_of, room, games, *about))
        if request.query["format"] != "xlsx":
            raise HttpError(400, "format is xlsx")
        async with queues.large.turn(request):
            return as_file(await slow.run(_workbook, room, games, _ahead(request)), XLSX)

    async def _homework_done(self, request: Request) -> Response:
        """The latest first."""
        rights.check_host(room := await self._class(request), device_asking(request))
        return as_json([homework.progress_of(room, work) for work in reversed(room.homework)])

    async def _invite_to_homework(self, request: Request) -> Response:
        room = await self._class(request)
        work = homework.find(room, request.params["id"])
        return as_json(homework.invitation(room, work, device_asking(request)))

    async def _read_copy(self, request: Request) -> Response:
        token, room = cookies.token_in(request, _COOKIE), await self._class(request)
        return as_json(token if token and room.seats(device_of(token)) else None)

    async def _keep_copy(self, request: Request) -> Response:
        room, token = await self._class(request), token_asking(request)
        return cookies.keeping(request, _COOKIE, token if room.seats(device_of(token)) else "")

    async def _class(self, request: Request) -> Classroom:
        if not isinstance(room := (await self._context.room_of(request)).room, Classroom):
            raise Refused("no_class", "that can be done only in a class")
        return room


def _ahead(request: Request) -> timedelta:
    """How far the teacher's clock is ahead of UTC, so that each game has the right date."""
    minutes = request.query.get("minutes_ahead", "0")
    if not minutes.removeprefix("-").isdecimal() or abs(int(minutes[:5])) > _MOST_MINUTES_AHEAD:
        raise HttpError(400, f"minutes_ahead is a whole number, within {_MOST_MINUTES_AHEAD} of 0")
    return timedelta(minutes=int(minutes[:5]))


def _workbook(room: Classroom, games: Sequence[GameResult], ahead: timedelta) -> bytes:
    def day(seconds: float) -> date:
        return (datetime.fromtimestamp(seconds, UTC) + ahead).date()

    whole, lists = progress_of(room, games), {g.number: (g.list_name, *g.units) for g in games}
    words = [(each.word, each.missed, each.had, each.meaning) for each in whole.words]
    pupils = [
        (p.name, p.games, p.cards, p.explained, p.team_had, p.team_got, p.guessed)
        for p in whole.pupils
    ]
    played = [
        (g.number, day(g.at), ", ".join(filter(None, lists[g.number])), g.missed, g.had)
        for g in whole.games
    ]
    each_game = [
        (game.number, day(game.at), p.name, p.cards, p.explained, p.team_had, p.team_got, p.guessed)
        for game in games
        for p in progress_of(room, [game]).pupils
        if p.games
    ]
    set_work = [
        (day(work.at), work.name, p.name, work.words, p.had, p.missed)
        for work in (homework.progress_of(room, each) for each in room.homework)
        for p in work.pupils
    ]
    work_columns = ("date", "homework", "pupil", "words", "played", "missed")
    return workbook_of(
        {
            "Words": (("word", "missed", "played", "meaning"), words),
            "Pupils": (_PUPIL_COLUMNS, pupils),
            "Games": (("game", "date", "words", "missed", "played"), played),
            "Pupils by game": (("game", "date", "pupil", *_PUPIL_COLUMNS[2:]), each_game),
            **({"Homework": (work_columns, set_work)} if set_work else {}),
        }
    )
