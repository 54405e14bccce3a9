"""Moves that were saved under the first release's rules still do what they did then."""

from random import Random

import msgspec

from aliasgame.classroom.kinds import open_room
from aliasgame.formats import codec
from aliasgame.policy.limits import Limits
from aliasgame.protocol.commands import NewRoom
from aliasgame.rooms.events import Dealt, Entry, LastRoundCalled, Left, Played, Started
from aliasgame.storage.store import SavedRoom


def games(settings, *events):
    """After the same events in format 1, and in today's."""
    draft = open_room(NewRoom(settings, tuple("ABCD"), start=True), "host", 0, Random(0), Limits())
    entries = [draft.finish()[0], Entry(1.0, list(events))]
    for version in (1, codec.FORMAT):
        data = [msgspec.json.encode((version, entry)) for entry in entries]
        yield codec.read_room(SavedRoom(2, None, data)).game


def play(do, by="p1", **fields):
    return Played(do, {"by": by, **fields})


BEGUN = play("choose", "p2", number=1), play("ready"), Dealt("cat")


def test_the_first_pawn_on_finish_won_a_called_last_round():
    won = play("correct"), Dealt("dog"), play("pass"), play("confirm")
    then, now = games({"classic": {"finish": 1}}, LastRoundCalled(), *BEGUN, *won)
    assert (then.winners, now.winners, type(then)) == (("red",), (), type(now))


def test_a_blank_card_went_to_the_review():
    then, now = games({}, *BEGUN, Left("p1"), play("pass", None))
    assert (then.phase, now.phase) == ("review", "choosing")


def test_a_settled_mistake_left_the_dice_as_they_were():
    settled = play("claim"), play("skip"), play("amend", None, to="mistake")
    then, now = games({"game": "dice"}, *settled)
    assert (then.round.number, now.round.number) == (1, 2)


def test_together_began_with_whoever_had_come_first():
    then, now = games({"game": "together"}, Started(last=("p1",)))
    assert (then.explainer, now.explainer) == ("p1", "p2")
