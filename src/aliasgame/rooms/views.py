"""What each device may see of a room."""

from collections.abc import Mapping
from itertools import zip_longest
from operator import attrgetter
from typing import Any, Literal, NamedTuple

import msgspec
from msgspec import UNSET, Raw, Struct
from msgspec.structs import replace

from aliasgame.protocol.settings import Settings
from aliasgame.protocol.views import (
    ListView,
    PauseView,
    PlayerView,
    RoomView,
    TableView,
    Update,
    You,
)
from aliasgame.rooms import computers, idle, results
from aliasgame.rooms.lesson import meanings_at
from aliasgame.rooms.naming import is_explaining
from aliasgame.rooms.own_words import check_enough
from aliasgame.rooms.pool import pool_of
from aliasgame.rooms.room import Room
from aliasgame.rooms.story import recap_of
from aliasgame.rooms.tables import tally_of
from aliasgame.rules.refusal import Refused
from aliasgame.words.deck import themes_of
from aliasgame.words.dice import dice
from aliasgame.words.pictures import pictures

_SHOWN_IN_PLAY = attrgetter(
    "players",
    "leavers",
    "settings",
    "next_settings",
    "host",
    "muted",
    "is_locked",
    "own",
    "hat",
    "only",
    "shuffles",
    "games_begun",
    "results",
)


class Standing(NamedTuple):
    """How a room stands with its server, which no event of its own tells."""

    code: str
    expires: int | None = None
    bots_wait: bool = False
    is_hidden: bool = False


class Views:
    """One moment of a room. The parts that everyone shares are made once, when first needed."""

    __slots__ = (
        "_encoded",
        "_hidden",
        "_lobby",
        "_present",
        "_races",
        "_room",
        "_shared",
        "_standing",
        "_tables",
    )

    def __init__(
        self, standing: Standing, room: Room, present: frozenset[str], before: "Views | None" = None
    ) -> None:
        self._standing, self._room, self._present = standing, room, present
        self._hidden: Views | None = None
        self._shared: _Shared | None = None
        # Most moves leave the lobby's part as it was.
        self._lobby = (
            standing,
            present,
            None if room.is_playing else room.seq,
            _SHOWN_IN_PLAY(room),
        )
        self._encoded: Raw | None = None
        self._races: Raw | None = None
        olds = () if before is None else before._tables
        self._tables: tuple[Views, ...] = (
            tuple(
                old
                if old and old._room is table and old._lobby[:2] == (standing, present)
                else Views(standing, table, present, old)
                for table, old in zip_longest(room.tables, olds[: len(room.tables)])
            )
            if room.tables
            else ()
        )
        if before is not None and before._lobby == self._lobby:
            self._encoded = before._encoded

    def shown_to(self, device: str | None, visit: int | None = None) -> "Views":
        """A pupil is shown their own table, and the teacher any that they visit.

        It is the same object until that table changes.
        """
        room = self._room
        is_visiting = visit is not None and device == room.host and visit <= len(room.tables)
        number = visit if is_visiting else room.table_of(device)
        return self if number is None else self._tables[number - 1]

    def clock(self, now: float) -> float:
        return self._room.clock(now)

    @property
    def hidden(self) -> "Views":
        """For those whom a locked room doesn't know: its game's name, and nothing of its people."""
        if self._hidden is None:
            settings = Settings(self._room.settings.game)
            blank = Room(settings=settings, is_locked=True, seq=self._room.seq)
            self._hidden = Views(Standing(self._standing.code, is_hidden=True), blank, frozenset())
        return self._hidden

    @property
    def room(self) -> Any:
        """A `RoomView`, already encoded."""
        if self._encoded is None:
            view = _room_view(self._standing, self._room, self._present)
            self._encoded = Raw(msgspec.json.encode(view))
        return self._encoded

    def update(self, device: str | None, now: float, with_room: bool = True) -> Update:
        """A device of None is a spectator."""
        room, pause = self._room, self._room.pause
        shared = self._shared = self._shared or _shared(room)
        if room.is_class and self._races is None:
            self._races = Raw(msgspec.json.encode(list(map(_table_view, room.tables))))
        return Update(
            seq=room.seq,
            moment=room.moment,
            now=room.clock(now),
            pause=None if pause is None else PauseView(pause.by, pause.cause),
            game=shared.game,
            typed=shared.is_typed,
            haste=shared.haste,
            meanings=shared.meanings,
            you=_you(room, device, shared.secrets),
            last_round=_is_last_round(room),
            tables=UNSET if self._races is None else self._races,
            room=self.room if with_room else UNSET,
        )


class _Shared(Struct):
    game: Raw
    meanings: Raw
    is_typed: bool
    haste: Literal["fast", "skipped"] | None
    secrets: Mapping[str, str]
    """Each goes to its own player alone."""


def _shared(room: Room) -> _Shared:
    game = room.game
    ended = game.outcomes() if game is not None and room.is_lesson else {}
    plainest = {
        word: {language: found[0] for language, found in meanings_at(room, word).items()}
        for word in ended
    }
    return _Shared(
        Raw(msgspec.json.encode(game and game.view())),
        Raw(msgspec.json.encode(plainest)),
        computers.is_typed(room),
        computers.haste(room),
        game.secrets() if game is not None and room.pause is None else {},
    )


def _table_view(table: Room) -> TableView:
    game = table.game_begun
    return TableView(
        moment=table.moment,
        phase=game.phase,
        paused=table.pause is not None,
        finish=game.finish,
        positions=dict(game.positions),
        winners=game.winners,
        teams={player.id: player.team for player in table.players},
        disputed=game.is_disputed,
        short=table.is_playing and _is_short(table),
        names=table.pawn_names(),
    )


def _is_short(table: Room) -> bool:
    """Now, or as soon as a team of one has its turn."""
    teams = table.lineup().values() if table.box.in_teams else ()
    return table.game_begun.is_short or any(len(players) == 1 for players in teams)


def _is_last_round(room: Room) -> bool:
    if room.tables:
        return any(map(_is_last_round, room.tables))
    return room.is_playing and room.game_begun.is_last_round


def _you(room: Room, device: str | None, secrets: Mapping[str, str]) -> You:
    seats, game, is_host = room.seats(device), room.game, device == room.host
    may_delete = device == room.opener
    if game is None:
        hat = (
            room.hat
            if room.vets_hat(device) and not room.tables
            else {p: room.hat[p] for p in seats if p in room.hat}
        )
        return You(seats, is_host, {}, None, {}, hat, None, may_delete)
    holds_names = game.explainer in seats and is_explaining(room, device or "")
    if secrets.keys().isdisjoint(seats):
        offer = idle.offered_to(room, seats)
        return You(seats, is_host, {}, None, {}, {}, None, may_delete, holds_names, offer)
    own = {player: secrets[player] for player in seats if player in secrets}
    player, word = next(iter(own.items()))
    peek = meanings_at(room, word) if room.is_lesson else {}
    has_pictures = room.player(player).cards == "pictures"
    picture = pictures(room.settings.language).get(word) if has_pictures else None
    return You(seats, is_host, own, game.talk, peek, {}, picture, may_delete, holds_names)


def _room_view(standing: Standing, room: Room, present: frozenset[str]) -> RoomView:
    settings, own = room.settings, room.own
    # Of the seats on the host's device, the one that came first is the host's own.
    host = next((p for p in room.by_arrival() if p.device == room.host), None)
    benched = room.benched()
    players = tuple(
        PlayerView(
            p.id,
            p.name,
            p.team,
            p.is_out or (p.bot is None and p.device not in present),
            p is host,
            p.device in room.muted,
            p.language,
            len(room.hat.get(p.id, ())),
            p.bot,
            p.cards,
            p.table,
            p.is_out,
            p.id in benched,
        )
        for p in room.players
    )
    return RoomView(
        code=standing.code,
        players=players,
        leavers=room.leavers,
        settings=settings,
        next_settings=room.next_settings,
        themes=themes_of(settings.language),
        words_in_play=pool_of(room).size,
        own_list=ListView(own.name, len(own.words), len(own.meanings)) if own.words else None,
        shuffles=room.shuffles,
        learnt=_learnt(room),
        results=len(room.results),
        scores=results.scores_of(room.results[-1]) if room.shows_scores else (),
        games_begun=room.games_begun,
        missed=0 if room.is_playing else len(room.missed),
        alphabet=dice(settings.language).alphabet,
        unready=_unready(room),
        tallied=0 if any(table.is_playing for table in room.tables) else len(tally_of(room)),
        locked=room.is_locked,
        hidden=standing.is_hidden,
        expires=standing.expires,
        bots_wait=standing.bots_wait,
        recap=recap_of(room.story, room.game) if room.game and room.game.is_over else None,
    )


def _learnt(room: Room) -> int:
    if room.is_playing or room.tables or (room.is_table and not room.is_lesson):
        return 0
    lessons = results.chosen([each for each in room.results if each.is_lesson], None)
    return len(room.words_had or results.report_of(lessons))


def _unready(room: Room) -> str | None:
    if not (room.is_playing or room.is_class or room.is_table):
        try:
            room.new_game()
            check_enough(replace(room.without_leavers(), only=()))
            computers.check_language(room)
        except Refused as refusal:
            return refusal.code
    return None
