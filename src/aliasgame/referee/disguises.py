"""The word spelt out, or typed so that it doesn't look like itself."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from aliasgame.referee.card import Card
from aliasgame.referee.derivations import Step
from aliasgame.referee.language import Commonness, Language
from aliasgame.referee.look_alikes import SIGNS, look_of, readings, undressed
from aliasgame.referee.text import is_one_slip_apart, normalise
from aliasgame.rules.ruling import Ruling, Verdict

_PIECE = re.compile(rf"(?:[^\W_]|[\u0300-\u036f{re.escape(SIGNS)}])+")
_MASKED = re.compile(r"[\w*#]*[*#_][\w*#]*")
_MASK = re.compile("[*#_]")
_SHORTEST_PART = 3
_SHORTEST_MISSPELT = 5
_EVERYDAY = 3.5


class Piece(NamedTuple):
    """What stands between spaces or punctuation."""

    text: str
    start: int
    end: int
    look: str
    commonness: Commonness
    is_word: bool
    """Anyone would read it as a word of its own."""


def disguises(card: Card, clue: str) -> Iterator[Ruling]:
    normal = normalise(clue)
    text = undressed(normal)
    pieces = list(_pieces(card.language, text, normal))
    hidden = _hidden(card)
    for first, last, verdict, word in _spans(card, pieces, hidden):
        yield Ruling(verdict, "disguise", normal[first.start : last.end], word)
    for run in _runs(pieces):
        said = normal[run[0].start : run[-1].end]
        yield from _read_as_a_word(card, "".join(piece.text for piece in run), said)
    for piece in pieces:
        if piece.commonness == Commonness.UNKNOWN:
            yield from _hints(card, piece.text, hidden)
    yield from _letter_by_letter(card, pieces, normal)
    yield from _masked(card, text)


def _pieces(language: Language, text: str, normal: str) -> Iterator[Piece]:
    for match in _PIECE.finditer(text):
        # An exclamation mark at the end is just that, and a bracket before a word is a bracket.
        typed, start = match[0].rstrip("!"), match.start()
        if typed.startswith("(") and language[typed[1:]].commonness == Commonness.ORDINARY:
            typed, start = typed[1:], start + 1
        if typed:
            end = start + len(typed)
            entry = language[normal[start:end]]
            is_long = len(typed) > _SHORTEST_PART or (len(typed) > 1 and entry.zipf >= _EVERYDAY)
            is_word = typed in language.grammar.little or (
                is_long and entry.commonness > Commonness.NAME
            )
            yield Piece(typed, start, end, look_of(typed), entry.commonness, is_word)


def _hidden(card: Card) -> dict[str, str]:
    """The card's word and parts that mustn't be said, by how they look."""
    hidden = {
        look_of(word): word
        for ours in card.families.values()
        for word, kin in ours.items()
        if not kin.is_doubtful
        and word not in card.language.grammar.little
        and (len(word) >= _SHORTEST_PART or kin.step == Step.SAME)
    }
    return {**hidden, look_of(card.joined): card.joined} if card.joined else hidden


def _spans(
    card: Card, pieces: Sequence[Piece], hidden: Mapping[str, str]
) -> Iterator[tuple[Piece, Piece, Verdict, str]]:
    """Pieces in a row that make one of the hidden words."""
    beginnings = {look[:length] for look in hidden for length in range(len(look) + 1)}
    for start, first in enumerate(pieces):
        look = ""
        for end in range(start, len(pieces)):
            look += pieces[end].look.removeprefix(look[-1:])
            if look not in beginnings:
                break
            word, span = hidden.get(look), pieces[start : end + 1]
            if word is not None and (verdict := _verdict(card, word, span, len(pieces))):
                yield first, pieces[end], verdict, card.written if word == card.joined else word


def _verdict(card: Card, word: str, span: Sequence[Piece], pieces: int) -> Verdict | None:
    typed = "".join(piece.text for piece in span)
    if not any(character.isalpha() for character in typed):
        return None
    if len(span) == 1:
        # The word itself is a plain foul, and another word that looks like it is fair.
        if span[0].commonness >= Commonness.NAME:
            return None
        return (
            "foul" if span[0].commonness == Commonness.UNKNOWN or not typed.isascii() else "doubt"
        )
    if all(piece.is_word for piece in span):
        if typed != word:
            return None
        # "A way to go" may have nothing to do with "away".
        return "foul" if len(span) == pieces else "doubt"
    return "foul" if word in readings(typed) else None


def _runs(pieces: Sequence[Piece]) -> Iterator[Sequence[Piece]]:
    """Odd pieces, and letters in a row. Either may be a relative of the word, as "m1ce" is."""
    yield from ([piece] for piece in pieces if piece.commonness == Commonness.UNKNOWN)
    for is_letter, group in groupby(pieces, key=lambda piece: len(piece.text) == 1):
        if is_letter and len(run := list(group)) >= _SHORTEST_PART:
            yield run
            # The first may be an article.
            if run[0].is_word and len(run) > _SHORTEST_PART:
                yield run[1:]


def _read_as_a_word(card: Card, typed: str, said: str) -> Iterator[Ruling]:
    if not any(character.isalpha() for character in typed):
        return
    for reading in readings(typed):
        if reading != said and card.language[reading].commonness >= Commonness.NAME:
            for ruling in card.objections(reading):
                yield replace(ruling, cause="disguise", said=said, word=reading, part="")
            return


def _hints(card: Card, unknown: str, hidden: Mapping[str, str]) -> Iterator[Ruling]:
    """An unknown word that holds, reverses, sounds like or nearly spells the card's."""
    own = (card.joined, *card.families)
    for word in hidden.values():
        if len(word) >= _SHORTEST_PART and (word in unknown or word == unknown[::-1]):
            is_sure = word in own and len(word) >= _SHORTEST_MISSPELT
            yield Ruling("foul" if is_sure else "doubt", "disguise", unknown, word)
    sound_of = card.language.grammar.sound_of
    for word in own:
        is_slip = len(word) >= _SHORTEST_MISSPELT and is_one_slip_apart(word, unknown)
        if is_slip or sound_of(word) == sound_of(unknown):
            yield Ruling("doubt", "disguise", unknown, word)


def _letter_by_letter(card: Card, pieces: Sequence[Piece], normal: str) -> Iterator[Ruling]:
    """By the letters' names, or with other words between the letters."""
    names = card.language.grammar.letter_names
    named = "".join(p.text if len(p.text) == 1 else names.get(p.text, " ") for p in pieces)
    letters = [piece for piece in pieces if len(piece.text) == 1]
    for word in (card.joined, *card.families):
        if len(word) < _SHORTEST_PART:
            continue
        scattered = "".join(piece.text for piece in letters)
        for spelt, among in ((named, pieces), (scattered, letters)):
            if (at := spelt.find(word)) >= 0:
                said = normal[among[at].start : among[at + len(word) - 1].end]
                yield Ruling("foul", "disguise", said, word)


def _masked(card: Card, text: str) -> Iterator[Ruling]:
    """With stars for some letters. A first letter alone is a fair hint."""
    for mask in _MASKED.findall(text) if _MASK.search(text) else ():
        for word in (card.joined, *card.families):
            if len(mask) == len(word):
                shown = [a == b for a, b in zip(mask, word, strict=True) if a not in "*#_"]
                if all(shown) and len(shown) > 1:
                    yield Ruling(
                        "foul" if 2 * len(shown) > len(word) else "doubt", "disguise", mask, word
                    )
