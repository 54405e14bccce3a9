"""Moves that were saved under the first release's rules still do what they did then."""

from random import Random

import msgspec

from aliasgame.protocol.commands import NewRoom
from aliasgame.rooms import saved
from aliasgame.rooms.decide import open_room
from aliasgame.rooms.draft import Draft
from aliasgame.rooms.events import Dealt, Entry, Left, Played, Wound
from aliasgame.rooms.limits import Limits
from aliasgame.rooms.room import Room
from aliasgame.storage.store import SavedRoom


def games(settings, *events):
    """After the same events in format 1, and in today's."""
    draft = Draft(Room(), 0.0, Random(0), Limits())
    open_room(draft, "host", NewRoom(settings, tuple("ABCD"), start=True))
    entries = [draft.finish()[0], Entry(1.0, list(events))]
    for version in (1, saved.FORMAT):
        data = [msgspec.json.encode((version, entry)) for entry in entries]
        yield saved.read_room(SavedRoom(2, None, data)).game


def play(do, by="p1", **fields):
    return Played(do, {"by": by, **fields})


BEGUN = play("choose", "p2", number=1), play("ready"), Dealt("cat")


def test_the_first_pawn_on_finish_won_a_called_last_round():
    won = play("correct"), Dealt("dog"), play("pass"), play("confirm")
    then, now = games({"classic": {"finish": 1}}, Wound(), *BEGUN, *won)
    assert (then.winners, now.winners, type(then)) == (("red",), (), type(now))


def test_a_blank_card_went_to_the_review():
    then, now = games({}, *BEGUN, Left("p1"), play("pass", None))
    assert (then.phase, now.phase) == ("review", "choosing")


def test_a_settled_mistake_left_the_dice_as_they_were():
    settled = play("claim"), play("skip"), play("amend", None, to="mistake")
    then, now = games({"game": "dice"}, *settled)
    assert (then.round.number, now.round.number) == (1, 2)
