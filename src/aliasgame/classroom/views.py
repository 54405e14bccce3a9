"""What is seen of a class: a pupil sees their table, and anyone else how all the tables stand."""

from itertools import zip_longest

import msgspec
from msgspec import Raw
from msgspec.structs import replace

from aliasgame.classroom.classroom import Classroom, Table
from aliasgame.classroom.results import scores_of
from aliasgame.classroom.revision import missed_words
from aliasgame.protocol.views import ClassView, RoomView, TableView, Update
from aliasgame.rooms.players import pawns
from aliasgame.rooms.views.room_view import ServerFacts, room_view
from aliasgame.rooms.views.updates import Views

_FEWEST_TO_TALK = 2


class ClassViews(Views):
    __slots__ = ("_missed", "_standings", "_tables")

    _room: Classroom

    def __init__(
        self,
        facts: ServerFacts,
        room: Classroom,
        present: frozenset[str],
        before: "ClassViews | None" = None,
    ) -> None:
        super().__init__(facts, room, present, before)
        self._standings: Raw | None = None
        self._missed: tuple[object, int] | None = None if before is None else before._missed
        olds = () if before is None else before._tables[: len(room.tables)]
        self._tables: tuple[Views, ...] = tuple(
            old
            if old and old.shows(facts, table, present)
            else _TableViews(facts, table, present, old)
            for table, old in zip_longest(room.tables, olds)
        )

    def shown_to(self, device: str | None, visit: int | None = None) -> Views:
        """A table's views are the same object until that table changes."""
        room = self._room
        is_visiting = visit is not None and device == room.host and visit <= len(room.tables)
        number = visit if is_visiting else room.table_of(device)
        return self if number is None else self._tables[number - 1]

    def make_room_view(self) -> RoomView:
        room = self._room
        view = room_view(self._facts, room, self._present)
        return replace(
            view,
            scores=scores_of(room.results.games[-1]) if room.shows_scores else (),
            tallied=0 if room.has_tables_playing else len(room.word_counts),
            classroom=ClassView(
                room.name,
                room.lists,
                tuple(room.claims),
                tuple(p.id for p in room.players if not (p.bot or p.device in self._facts.seen)),
                self._missed_count() if room.is_in_lobby else 0,
                tuple(work.id for work in reversed(room.homework)),
            ),
        )

    def _missed_count(self) -> int:
        """It reads all the results, so it is counted again only when they have changed."""
        of = (self._room.results, self._room.settings.language)
        if self._missed is None or self._missed[0] != of:
            self._missed = (of, len(missed_words(*of)))
        return self._missed[1]

    def update(self, device: str | None, now: float, with_room: bool = True) -> Update:
        if self._standings is None:
            self._standings = Raw(msgspec.json.encode(list(map(_table_view, self._room.tables))))
        return replace(super().update(device, now, with_room), tables=self._standings)


class _TableViews(Views):
    __slots__ = ()

    def make_room_view(self) -> RoomView:
        view = room_view(self._facts, self._room, self._present)
        return view if self._room.spec.has_cards else replace(view, learnt=0)


def _table_view(table: Table) -> TableView:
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
        names=pawns.names(table),
        colours=pawns.colours(table),
        explainer=game.explainer,
        timed=game.deadline is not None,
    )


def _is_short(table: Table) -> bool:
    """Now, or as soon as a team that has too few here has its turn."""
    away, lineup = table.away(), table.lineup()
    teams = list(lineup.values()) if table.spec.in_teams else [list(lineup)]
    least = table.spec.team_size or _FEWEST_TO_TALK
    return table.game_begun.is_short or any(len(set(team) - away) < least for team in teams)
