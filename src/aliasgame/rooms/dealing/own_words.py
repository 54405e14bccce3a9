"""A room's own words: the host's list, and the hat."""

from collections.abc import Sequence

from aliasgame.rooms.dealing.pool import pool_of
from aliasgame.rooms.events import HatWordsSet, ListSet
from aliasgame.rooms.parts.words import OwnList
from aliasgame.rooms.room import Room
from aliasgame.rules.refusal import Refused
from aliasgame.wordlists.cleaning import ListWord, checked
from aliasgame.wordlists.messages import MAX_WORD, BadList
from aliasgame.words.tidy import tidy


def listed(name: str, entries: Sequence[ListWord], saved_as: str = "") -> ListSet:
    meanings = {entry.word: entry.meaning for entry in entries if entry.meaning}
    places: dict[str, list[int]] = {}
    for at, entry in enumerate(entries):
        for group in entry.groups:
            places.setdefault(group, []).append(at)
    words, units = tuple(entry.word for entry in entries), {n: tuple(p) for n, p in places.items()}
    return ListSet(OwnList(tidy(name[:MAX_WORD]), words, meanings, units, saved_as))


def put_in_hat(player: str, words: Sequence[str]) -> HatWordsSet:
    try:
        return HatWordsSet(
            player, tuple(entry.word for entry in checked([ListWord(w) for w in words]))
        )
    except BadList:
        message = f"a word can have at most {MAX_WORD} characters"
        raise Refused("long_card", message, n=MAX_WORD) from None


def check_enough(room: Room) -> None:
    if room.spec.has_cards and not pool_of(room).size:
        raise Refused("empty_hat", "there are no words to play with until some are in the hat")
