"""The words that a room plays with, and which of them comes next."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import chain
from random import Random
from typing import NamedTuple

from aliasgame.rooms.lesson import spoken_at
from aliasgame.rooms.room import Room
from aliasgame.rules.pack import Draw
from aliasgame.words.deck import words_in_play
from aliasgame.words.pictures import pictures

# While any are left. Twenty among 3,200 would otherwise hardly ever come.
_OWN_SHARE = 0.5
_QUICK_TRIES = 8
# How many of each table's latest words the others are kept from, as far as the list allows.
_OVERHEARD = (6, 2, 1)


class Pool(NamedTuple):
    own: tuple[str, ...]
    from_deck: tuple[str, ...]

    @property
    def size(self) -> int:
        return len(self.own) + len(self.from_deck)


def pool_of(room: Room) -> Pool:
    settings = room.settings
    if room.only:
        return Pool(room.only, ())
    hat = tuple(chain(*room.hat.values())) if settings.hat else ()
    has_deck = settings.deck or not (room.own.words or settings.hat)
    into = spoken_at(room) if room.is_lesson else ()
    deck = words_in_play(settings.language, settings.levels, settings.themes, into)
    if not (room.own.words or hat):
        return Pool((), deck if has_deck else ())
    return _merged(room.own.words, hat, deck if has_deck else ())


def draw(room: Room, random: Random, on_table: Sequence[str], neighbours: Sequence[Room]) -> Draw:
    if easier := _easier_words(room):
        return room.pack.draw(easier, random, _with_overheard(room, easier, on_table, neighbours))
    whole = pool_of(room)
    pool = _without_guessers_own(room, whole, on_table)
    on_table = _with_overheard(room, chain(*pool), on_table, neighbours)
    # A class's tables get the same words, in orders of their own, since they overhear each other.
    if had := {word for table in neighbours for word in table.words_had}.difference(on_table):
        shared = [word for word in chain(*pool) if word in had and word not in room.pack]
        if shared:
            return Draw(random.choice(shared))
    if room.avoid and not pool.own and pool.from_deck:
        # Most hosts bring words to avoid, and a few tries mostly save reading the whole deck.
        for _ in range(_QUICK_TRIES):
            word = random.choice(pool.from_deck)
            if not (word in room.pack or word in on_table or word in room.avoid):
                return Draw(word)
    if pool.own or room.avoid:
        for words in pool if random.random() < _OWN_SHARE else reversed(pool):
            if unseen := [word for word in room.pack.unseen(words) if word not in on_table]:
                return Draw(random.choice(_least_familiar(unseen, room.avoid)))
    # A latecomer's language may have taken the last of a small theme's words.
    drawn = room.pack.draw(pool.own + pool.from_deck or room.settings.words, random, on_table)
    is_partial = drawn.reshuffled and pool is not whole
    return Draw(drawn.word, whole.own + whole.from_deck) if is_partial else drawn


def _with_overheard(
    room: Room, words: Iterable[str], on_table: Sequence[str], neighbours: Sequence[Room]
) -> Sequence[str]:
    """The words to hold back: also the tables' latest, as many as leave one to deal."""
    if not neighbours:
        return on_table
    words = list(words)
    free = set(room.pack.unseen(words) or words).difference(on_table)
    dealt = [_latest(table) for table in neighbours if table.is_playing]
    for each in _OVERHEARD:
        overheard = [word for latest in dealt for word in latest[-each:]]
        if not free.issubset(overheard):
            return [*on_table, *overheard]
    return on_table


def _latest(table: Room) -> list[str]:
    game = table.with_cards
    ended = (ending.word for lap in game.laps() for ending in lap.endings)
    return [word for word in (*ended, *game.secrets().values()) if word]


def _without_guessers_own(room: Room, pool: Pool, on_table: Sequence[str]) -> Pool:
    """A hat word isn't dealt while its author is guessing, as long as another is left."""
    theirs = {w.casefold() for p in room.with_cards.guessers for w in room.hat.get(p, ())}
    if not (theirs and room.settings.hat):
        return pool
    others = Pool(tuple(w for w in pool.own if w.casefold() not in theirs), pool.from_deck)
    free = (word for word in chain(*others) if word not in on_table)
    # Once every word has come, they all go back into the pack.
    is_spent = all(word in room.pack for word in chain(*pool))
    return others if any(is_spent or word not in room.pack for word in free) else pool


def _easier_words(room: Room) -> Sequence[str]:
    """For an explainer who has been given them: from the deck, whatever the others play with."""
    explainer, language = room.with_cards.explainer, room.settings.language
    cards = next((player.cards for player in room.players if player.id == explainer), None)
    if cards == "pictures":
        return tuple(pictures(language))
    into = spoken_at(room) if room.is_lesson else ()
    return words_in_play(language, ("easy",), None, into) if cards else ()


def _least_familiar(words: list[str], avoid: Sequence[str]) -> list[str]:
    """Those that the host hasn't met, or else the half that they met longest ago."""
    met = {word: when for when, word in enumerate(avoid)}
    new = [word for word in words if word not in met]
    return new or sorted(words, key=met.__getitem__)[: (len(words) + 1) // 2]


@lru_cache(maxsize=32)
def _merged(listed: tuple[str, ...], hat: tuple[str, ...], deck: tuple[str, ...]) -> Pool:
    own = {word.casefold(): word for word in chain(hat, listed)}
    return Pool(tuple(own.values()), tuple(word for word in deck if word.casefold() not in own))
