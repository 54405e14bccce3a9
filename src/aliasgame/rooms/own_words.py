"""A room's own words: the host's list, and the hat."""

from collections.abc import Sequence

from aliasgame.rooms.events import Hatted, Listed
from aliasgame.rooms.pool import pool_of
from aliasgame.rooms.room import OwnList, Room
from aliasgame.rules.refusal import Refused
from aliasgame.words.packs.entries import Entry, checked
from aliasgame.words.packs.messages import MAX_WORD, BadList
from aliasgame.words.tidy import tidy


def listed(name: str, entries: Sequence[Entry]) -> Listed:
    meanings = {entry.word: entry.meaning for entry in entries if entry.meaning}
    return Listed(OwnList(tidy(name[:MAX_WORD]), tuple(entry.word for entry in entries), meanings))


def put_in_hat(player: str, words: Sequence[str]) -> Hatted:
    try:
        return Hatted(player, tuple(entry.word for entry in checked([Entry(w) for w in words])))
    except BadList:
        message = f"a word can have at most {MAX_WORD} characters"
        raise Refused("long_card", message, n=MAX_WORD) from None


def check_enough(room: Room) -> None:
    if room.box.has_cards and not pool_of(room).size:
        raise Refused("empty_hat", "there are no words to play with until some are in the hat")
