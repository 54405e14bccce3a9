"""The routes of Today's ten."""

from datetime import UTC, date, datetime
from functools import partial

from aliasgame.bots.explainer import clues_for
from aliasgame.hosts.card_marks import CardMarks
from aliasgame.hosts.host import Host
from aliasgame.hosts.solo_records import SoloRecords
from aliasgame.protocol import reading
from aliasgame.protocol.commands import MAX_MESSAGE_BYTES
from aliasgame.protocol.solo import SOLO_MOVE, SoloMove
from aliasgame.services.context import Context
from aliasgame.services.requests import (
    HttpError,
    Request,
    Response,
    Route,
    as_json,
    computers_language_in,
)
from aliasgame.solo import daily
from aliasgame.solo.daily import A_DAY, Daily, DailyGame


class DailyRoutes:
    def __init__(self, context: Context) -> None:
        self._context, self._play = context, context.solo
        self._records = SoloRecords(context.deps)

    def routes(self) -> list[Route]:
        path = "/api/host/daily/{language}/{date}"
        return [Route("GET", path, self._show), Route("POST", path, self._move)]

    async def _show(self, request: Request) -> Response:
        """Nothing is saved until the first move, since a date always deals the same game."""
        host, code = await self._context.keyholder(request), computers_language_in(request.params)
        async with self._play.turn_of(host):
            record = await self._records.daily(host)
            game = await self._game(host, record, code, _date_in(request))
        if not game.is_finished:
            self._play.wake(code)
        return as_json(daily.view_of(record, code, game))

    async def _move(self, request: Request) -> Response:
        host, code = await self._context.keyholder(request), computers_language_in(request.params)
        body = await request.body(MAX_MESSAGE_BYTES, reading.too_large(MAX_MESSAGE_BYTES))
        move, day = reading.read(body, SOLO_MOVE), _date_in(request)
        async with self._play.turn_of(host):
            record = await self._records.daily(host)
            game = record.games.get(code)
            if game is None or game.day != day:
                game = await self._game(host, record, code, day)
            is_fresh = (game.day, game.step) == (day, move.about)
            if is_fresh and (after := await self._after(code, game, move)) is not game:
                game, record = after, daily.with_game(record, code, after)
                await self._records.save_daily(host, record)
        return as_json(daily.view_of(record, code, game))

    async def _game(self, host: Host, record: Daily, code: str, asked: date) -> DailyGame:
        """A date that it can't be anywhere on Earth is taken for the nearest that it can."""
        deps = self._context.deps
        today = datetime.fromtimestamp(deps.clock(), UTC).date()
        day = min(max(asked, today - A_DAY), today + A_DAY)
        await self._play.load(code)
        if game := record.game_under_way(code, day):
            return game
        wrong = await CardMarks(deps).wrong_in(host.id, code)
        return await deps.slow_work.run(daily.new_game, code, day, partial(clues_for, code), wrong)

    async def _after(self, code: str, game: DailyGame, move: SoloMove) -> DailyGame:
        if game.task is None:
            return game
        if game.task.outcome:
            return daily.moved_on(game) if move.do == "next" else game
        await self._play.load(code)
        task = await self._play.played(code, game.task, move)
        return game if task is game.task else daily.with_task(game, task)


def _date_in(request: Request) -> date:
    try:
        return date.fromisoformat(request.params["date"])
    except ValueError:
        raise HttpError(400, "the date is written as 2027-01-31") from None
