"""The routes of a learner's practice.

Their queries have `speaks`, the learner's own language, and `pupil`, their name in a class.
"""

from functools import lru_cache, partial

from msgspec.structs import replace

from aliasgame.hosts.card_marks import CardMarks
from aliasgame.hosts.host import Host
from aliasgame.hosts.items import Items
from aliasgame.hosts.solo_records import SoloRecords
from aliasgame.protocol import reading
from aliasgame.protocol.commands import MAX_MESSAGE_BYTES
from aliasgame.protocol.solo import LESSONS, PLAN, SOLO_MOVE, Plan, SoloMove
from aliasgame.rooms.parts.words import OwnList
from aliasgame.rules.refusal import Refused
from aliasgame.runtime import word_data
from aliasgame.services import schoolwork
from aliasgame.services.context import Context
from aliasgame.services.requests import (
    Request,
    Response,
    Route,
    as_json,
    computers_language_in,
    language_in,
)
from aliasgame.services.routes.downloads import download
from aliasgame.services.solo_play import look_up
from aliasgame.solo import practice
from aliasgame.solo.practice import Practice, Session
from aliasgame.solo.practice_views import Learner
from aliasgame.words.deck import USUAL_LEVELS, deck, words_in_play

_MOST_PLAN_BYTES = 64 * 1024


class PracticeRoutes:
    def __init__(self, context: Context) -> None:
        self._context, self._deps, self._play = context, context.deps, context.solo
        self._records, self._marks = SoloRecords(context.deps), CardMarks(context.deps)

    def routes(self) -> list[Route]:
        path = "/api/host/practice/{language}"
        return [
            Route("GET", path, self._show),
            Route("PUT", path, self._begin),
            Route("POST", path, self._move),
            Route("DELETE", path, self._forget),
            Route("GET", f"{path}/words", self._list_words),
            Route("POST", "/api/host/lessons", self._take_lessons),
        ]

    async def _show(self, request: Request) -> Response:
        host, code, speaks = await self._asking(request)
        async with self._play.turn_of(host):
            record = await self._records.practice(host, code + await self._whose(request, host))
        if record.session and record.session.task:
            await self._ready(code)
        return as_json(Learner(record, code, speaks).view(self._deps.clock()))

    async def _begin(self, request: Request) -> Response:
        host, code, speaks = await self._asking(request)
        body = await request.body(_MOST_PLAN_BYTES, reading.too_large(_MOST_PLAN_BYTES))
        plan = reading.read(body, PLAN, _MOST_PLAN_BYTES)
        async with self._play.turn_of(host):
            await self._ready(code)
            name = code + await self._whose(request, host)
            record, now = await self._records.practice(host, name), self._deps.clock()
            record = practice.putting_off(record, await self._marks.wrong_in(host.id, code), now)
            if plan.homework:
                session = await schoolwork.session_for(self._context, request, plan.homework, code)
            else:
                pool = await self._pool(request, host, plan, code, speaks)
                session = Session(practice.queue_from(record, pool, self._deps.random), now)
            known = partial(look_up, code, speaks)
            record = await self._deps.slow_work.run(practice.begun, record, session, known)
            await self._records.save_practice(host, name, record)
        return as_json(Learner(record, code, speaks).view(now))

    async def _move(self, request: Request) -> Response:
        host, code, speaks = await self._asking(request)
        body = await request.body(MAX_MESSAGE_BYTES, reading.too_large(MAX_MESSAGE_BYTES))
        move = reading.read(body, SOLO_MOVE)
        async with self._play.turn_of(host):
            await self._ready(code)
            name = code + await self._whose(request, host)
            record = await self._records.practice(host, name)
            if move.do == "next":
                wrong = await self._marks.wrong_in(host.id, code)
                record = practice.putting_off(record, wrong, self._deps.clock())
            if (after := await self._after(record, move, code, speaks)) is not record:
                await self._records.save_practice(host, name, record := after)
        return as_json(Learner(record, code, speaks).view(self._deps.clock()))

    async def _after(self, record: Practice, move: SoloMove, code: str, speaks: str) -> Practice:
        session, now = record.session, self._deps.clock()
        if session is None or session.task is None or move.about != record.step:
            return record
        if move.do == "stop":
            return practice.stopped(record, now)
        if (task := session.task).outcome:
            if move.do != "next":
                return record
            known = partial(look_up, code, speaks)
            return await self._deps.slow_work.run(practice.moved_on, record, now, known)
        if move.do == "peek":
            return practice.with_task(record, replace(task, has_peeked=True), now)
        own = _as_list(tuple((session.queue | {task.word: record.meaning_of(task.word)}).items()))
        if (after := await self._play.played(code, task, move, own)) is task:
            return record
        if after.outcome and session.assignment:
            # First, since handing a word in twice counts once.
            missed = practice.was_hard(after)
            await schoolwork.hand_in(self._context, session.assignment, task.word, missed)
        return practice.with_task(record, after, self._deps.clock())

    async def _forget(self, request: Request) -> Response:
        host, code = await self._context.keyholder(request), computers_language_in(request.params)
        async with self._play.turn_of(host):
            await self._records.delete_practice(host, code + await self._whose(request, host))
        return as_json({})

    async def _list_words(self, request: Request) -> Response:
        host, code, speaks = await self._asking(request)
        queue = self._context.queues.small
        async with queue.turn(request):
            record = await self._records.practice(host, code + await self._whose(request, host))
            learner = Learner(record, code, speaks)
            words = await self._deps.slow_work.run(learner.words, self._deps.clock())
            if "format" not in request.query:
                return as_json(words)
            rows = [(each.word, each.meaning, each.stage) for each in words]
            return await download(request, queue, ("word", "meaning", "stage"), rows)

    async def _take_lessons(self, request: Request) -> Response:
        """It may be asked again and again. The answer says nothing of which rooms there are."""
        host = await self._context.keyholder(request)
        body = await request.body(MAX_MESSAGE_BYTES, reading.too_large(MAX_MESSAGE_BYTES))
        tokens = reading.read(body, LESSONS)
        async with self._play.turn_of(host):
            found = await schoolwork.missed_words(self._context, request.address, tokens)
            whose = await self._whose(request, host)
            for code, lessons in found.items():
                record = before = await self._records.practice(host, code + whose)
                for at, missed in lessons:
                    record = practice.with_missed(record, missed, at)
                if record != before:
                    await self._records.save_practice(host, code + whose, record)
        return as_json(await self._records.summary(host, whose))

    async def _whose(self, request: Request, host: Host) -> str:
        return await self._records.practice_suffix(host, request.query.get("pupil", ""))

    async def _asking(self, request: Request) -> tuple[Host, str, str]:
        host, code = await self._context.keyholder(request), computers_language_in(request.params)
        speaks = language_in(request.query, "speaks")
        await word_data.load(self._deps.slow_work, deck, code, speaks)
        return host, code, speaks

    async def _ready(self, code: str) -> None:
        await self._play.load(code)
        self._play.wake(code)

    async def _pool(
        self, request: Request, host: Host, plan: Plan, code: str, speaks: str
    ) -> dict[str, str]:
        if plan.list is None:
            level = (plan.level,) if plan.level else ()
            wrong = await self._marks.wrong_in(host.id, code)
            words = words_in_play(code, USUAL_LEVELS, None, (speaks,), level, without=wrong)
            return dict.fromkeys(words, "")
        items = Items(self._deps)
        async with self._context.queues.small.turn(request):
            found = await items.find_list(host, plan.list)
            if not (kept := found and await items.read_list(host, found)):
                raise Refused("no_words", "this key has no such list")
        units = set(plan.units or ())
        return {e.word: e.meaning for e in kept.words if not units or units.intersection(e.groups)}


@lru_cache(maxsize=16)
def _as_list(entries: tuple[tuple[str, str], ...]) -> OwnList:
    """The same object for the same words, so that the guesser reads it once."""
    return OwnList("", tuple(word for word, _ in entries), dict(entries))
