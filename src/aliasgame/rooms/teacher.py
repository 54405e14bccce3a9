"""Commands in a class: a pupil's go to their table, and the teacher's to all the tables."""

from collections.abc import Callable, Collection

from aliasgame.protocol import commands as c
from aliasgame.protocol import inside
from aliasgame.protocol.settings import MAX_TABLES
from aliasgame.rooms import events as e
from aliasgame.rooms import own_words, results, rights, tables
from aliasgame.rooms.draft import Draft
from aliasgame.rooms.room import Room
from aliasgame.rules.refusal import Refused

_MOST_AT_A_TABLE = 8
_HARDEST = 20

Decide = Callable[[Draft, str, c.Command | inside.Inside, Collection[str]], None]


def decide_in_class(
    draft: Draft, device: str, command: c.Command | inside.Inside, at_a_table: Decide
) -> bool:
    """Returns False for what is done as in any room."""
    room, own = draft.room, draft.room.table_of(device)
    is_teacher = device == room.host
    match command:
        case c.Play() | inside.Say() | c.Pause() | c.Resume() if own is not None:
            if room.pause is not None:
                raise Refused("paused", "the teacher has paused the class")
            with draft.at_table(own) as table:
                at_a_table(table, device, command, ())
        case c.Play(table=int(number)) if is_teacher and 0 < number <= len(room.tables):
            with draft.at_table(number) as table:
                at_a_table(table, device, command, ())
        case c.Move(_, player) if is_teacher and room.tables and room.player(player).table:
            with draft.at_table(room.player(player).table or 0) as table:
                at_a_table(table, device, command, ())
        case c.Join() if is_teacher or room.seats(device):
            raise rights.a_device_each()
        case c.AddBot() | c.Promote() | c.Move():
            raise Refused("in_a_class", "that can't be done in a class")
        case c.Leave() if is_teacher:
            raise Refused("in_a_class", "the teacher stays; close the page, or delete the class")
        case c.Place() | c.Shuffle() | c.Start() | c.End() | c.Wind() | c.Pause() | c.Resume():
            rights.check_host(room, device)
            _for_all(draft, command)
        case _:
            return False
    return True


def _for_all(
    draft: Draft, command: c.Place | c.Shuffle | c.Start | c.End | c.Wind | c.Pause | c.Resume
) -> None:
    match command:
        case c.Place():
            _place(draft, command)
        case c.Shuffle():
            _split(draft)
        case c.Start(_, hardest):
            _start(draft, hardest)
        case c.End():
            draft.add(e.Ended())
        case _ if not draft.room.tables:
            raise Refused("no_game", "no game is being played")
        case c.Wind(_, last):
            draft.add(e.Wound(last))
        case c.Pause():
            draft.add(e.Paused(None))
        case c.Resume():
            draft.add(e.Resumed())


def _split(draft: Draft) -> None:
    """At random, into tables of the chosen size. Those left over make some larger."""
    _check_not_playing(draft.room)
    draft.add(e.Ended())
    players, settings = draft.room.players, draft.room.settings
    size = max(settings.table_size or 0, draft.room.box.fewest_players)
    count = min(MAX_TABLES, max(len(players) // size, -(-len(players) // _MOST_AT_A_TABLE)))
    for at, player in enumerate(draft.random.sample(players, len(players))):
        draft.add(e.Placed(player.id, at % count + 1))


def _start(draft: Draft, hardest: bool) -> None:
    _check_not_playing(draft.room)
    results.check_space(draft.room)
    missed = [word for word, (times, _) in tables.tally_of(draft.room).items() if times]
    if hardest and not (missed and draft.room.box.has_cards):
        raise Refused("none_missed", "no card was missed in the last game")
    draft.add(e.Ended())
    if not any(player.table for player in draft.room.players):
        _split(draft)
    _fill_and_close_gaps(draft)
    fewest, sizes = draft.room.box.fewest_players, _sizes(draft.room) or {1: 0}
    for number, size in sizes.items():
        if size < fewest:
            message = f"table {number} needs at least {fewest} players"
            raise Refused("small_table", message, table=number, n=fewest)
    only = tuple(missed[:_HARDEST]) if hardest else ()
    draft.add(e.SetOut(only))
    for number in sizes:
        with draft.at_table(number) as table:
            table.add(e.Started(only))
            own_words.check_enough(table.room)


def _place(draft: Draft, command: c.Place) -> None:
    room = draft.room
    if room.tables and (command.table or 0) > len(room.tables):
        raise Refused("no_such_table", f"there are {len(room.tables)} tables")
    if room.player(command.player).table != command.table:
        draft.add(e.Placed(command.player, command.table))


def _check_not_playing(room: Room) -> None:
    if any(table.is_playing for table in room.tables):
        raise Refused("already_playing", "some tables are still playing")


def _sizes(room: Room) -> dict[int, int]:
    numbers = sorted(player.table for player in room.players if player.table)
    return {number: numbers.count(number) for number in numbers}


def _fill_and_close_gaps(draft: Draft) -> None:
    for player in draft.room.players:
        if player.table is None:
            sizes = _sizes(draft.room)
            draft.add(e.Placed(player.id, min(sizes, key=sizes.__getitem__)))
    order = list(_sizes(draft.room))
    for player in draft.room.players:
        if player.table and player.table != (number := order.index(player.table) + 1):
            draft.add(e.Placed(player.id, number))
