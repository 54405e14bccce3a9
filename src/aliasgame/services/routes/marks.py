"""The routes for marking a card as wrong, too easy or too hard, and for seeing those marks."""

import asyncio
from weakref import WeakValueDictionary

import msgspec

from aliasgame.classroom.classroom import Classroom
from aliasgame.hosts.card_marks import CardMarks
from aliasgame.hosts.rooms import HostedRooms
from aliasgame.protocol import reading
from aliasgame.protocol.commands import MAX_MESSAGE_BYTES
from aliasgame.protocol.hosts import MARK_CHANGE, CardMark, MarkableCard, MarkChange
from aliasgame.rooms.players import rights
from aliasgame.rooms.room import Room
from aliasgame.rules.refusal import Refused
from aliasgame.services.context import Context
from aliasgame.services.requests import Request, Response, Route, as_json, device_asking
from aliasgame.services.routes.downloads import as_file
from aliasgame.words.deck import Word, deck


class MarkRoutes:
    def __init__(self, context: Context) -> None:
        self._context, self._marks = context, CardMarks(context.deps)
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def routes(self) -> list[Route]:
        return [
            Route("GET", "/api/rooms/{code}/marks", self._show_cards),
            Route("POST", "/api/rooms/{code}/marks", self._mark),
            Route("GET", "/api/host/marks", self._show),
            Route("POST", "/api/host/marks", self._take_off),
        ]

    async def _show_cards(self, request: Request) -> Response:
        live = await self._context.room_of(request)
        cards, row = _markable(live.room, request), await self._row(live.code)
        marks, code = await self._marks.of(row[0]), live.room.settings.language
        faults = {word: mark.fault for (each, word), mark in marks.items() if each == code}
        return as_json([MarkableCard(c.word, c.level, faults.get(c.word)) for c in cards.values()])

    async def _mark(self, request: Request) -> Response:
        change, live = await _change_in(request), await self._context.room_of(request)
        card = _markable(live.room, request).get(change.word)
        if card is None:
            raise Refused("stale", "only a card of the deck from the last turn can be marked")
        code = live.room.settings.language
        mark = change.fault and CardMark(code, card.word, change.fault, card.level)
        async with self._context.queues.small.turn(request):
            await self._set(*await self._row(live.code), (code, card.word), mark)
            await HostedRooms(self._context.registry).withhold_wrong_cards(live)
        return await self._show_cards(request)

    async def _show(self, request: Request) -> Response:
        host = await self._context.keyholder(request)
        async with self._context.queues.small.turn(request):
            marks = await self._marks.shown_to(host)
        if "format" not in request.query:
            return as_json(marks)
        return as_file(msgspec.json.format(msgspec.json.encode({"marks": marks})), "text/plain")

    async def _take_off(self, request: Request) -> Response:
        host, change = await self._context.keyholder(request), await _change_in(request)
        if change.fault is not None:
            raise Refused("malformed", "a card is marked in a room, so fault must be null here")
        await self._set(host.id, host.address, (change.language, change.word), None)
        return as_json({})

    async def _set(
        self, host: str, address: str | None, card: tuple[str, str], mark: CardMark | None
    ) -> None:
        async with self._locks.setdefault(host, asyncio.Lock()):
            marks = await self._marks.of(host)
            marks.pop(card, None)
            await self._marks.save(host, address, marks | {card: mark} if mark else marks)

    async def _row(self, code: str) -> tuple[str, str | None]:
        """The room's host, and the address that it counts against."""
        row = await self._context.deps.store.hosts.room(code)
        if row is None or row.host is None:
            raise Refused("no_marks", "marks are kept under a host's key, and this room has none")
        return row.host, row.address


async def _change_in(request: Request) -> MarkChange:
    body = await request.body(MAX_MESSAGE_BYTES, reading.too_large(MAX_MESSAGE_BYTES))
    return reading.read(body, MARK_CHANGE)


def _markable(room: Room, request: Request) -> dict[str, Word]:
    """The deck's cards of the latest turns, the last turn first. None of them is still a secret."""
    rights.check_at_the_table(room, device := device_asking(request))
    opened = {}
    if isinstance(room, Classroom) and device == room.host:
        opened = {str(number): table for number, table in enumerate(room.tables, 1)}
    room = opened.get(request.query.get("table", "")) or room.as_seen_by(device)
    if room.game is None or not room.spec.has_cards:
        return {}
    cards, own = deck(room.settings.language).by_word, set(room.words.own.words)
    own.update(word for words in room.words.hat.values() for word in words)
    ended = [each for lap in reversed(room.game.laps()) for each in lap.endings]
    # In the Hat, a word that wasn't guessed goes back in.
    shown = (each.word for each in ended if each.mark == "correct" or not room.spec.has_hat)
    return {word: cards[word] for word in shown if word in cards and word not in own}
