"""Two rooms that the release's code wrote, each both as its entries and as a snapshot."""

import json

from aliasgame.classroom.results import known_to
from aliasgame.formats import codec
from aliasgame.rooms.lesson import words_learnt
from aliasgame.rooms.results import kept
from aliasgame.rooms.results.stats import recap_of
from aliasgame.storage.store import SavedRoom
from tests.released.fixtures import RELEASE


def read_both_ways(name):
    room = json.loads((RELEASE / "snapshots.json").read_text("utf-8"))[name]
    entries, snapshot = [entry.encode() for entry in room["entries"]], room["snapshot"].encode()
    yield codec.read_room(SavedRoom(len(entries), None, entries))
    yield codec.read_room(SavedRoom(len(entries), snapshot, []))


def test_the_highlights_keep_their_race_and_their_times():
    for room in read_both_ways("together"):
        recap = recap_of(room.stats, room.game)
        assert [lap["all"] for lap in recap.race] == [0, 1, 3, 5]
        assert (recap.fastest.seconds, recap.hardest.seconds) == (2, 11)
        assert [tally.explained for tally in recap.tallies.values()] == [4, 2]


def test_a_classs_last_game_becomes_its_first_result():
    for room in read_both_ways("class"):
        assert kept.report_of(known_to(room, "host")) == room.last_tally != {}
        own = words_learnt(known_to(room, "bo"), "en")
        assert {word.word: not word.missed for word in own} == room.words.settled != {}
