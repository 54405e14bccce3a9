"""Judging in a language that has no word families: a foul only when sure, or else a doubt."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from aliasgame.referee.card import Card
from aliasgame.referee.language import Commonness
from aliasgame.rules.ruling import Ruling

_SHORTEST_STEM, _SHORTEST_INSIDE = 3, 4
# With no list of little words, any this short may be one.
_LITTLE = 3


def cautious(card: Card, rulings: Iterable[Ruling]) -> Iterator[Ruling]:
    for ruling in rulings:
        grammar, said = card.language.grammar, ruling.said
        is_little = ruling.cause == "part" and not grammar.little and len(said) <= _LITTLE
        # With no table, every word looks like a coinage that may hide another.
        is_plain = ruling.cause == "disguise" and not grammar.has_table and said.isalpha()
        if not (is_little or is_plain):
            yield ruling if _is_sure(card, ruling) else replace(ruling, verdict="doubt")


def by_stems(card: Card, stem: Callable[[str], str], words: Iterable[str]) -> Iterator[Ruling]:
    """Doubts about words that have one of the card's stems, or start with it, or the reverse."""
    known = card.language
    own = [known.bare(stem(word)) for word in card.families]
    for said in words:
        if said in known.grammar.little or said in card.all_words or said in card.free:
            continue
        if known.bare(said) in map(known.bare, card.families):
            yield Ruling("doubt", "word", said, card.written)
        for short, long in (sorted((each, known.bare(stem(said))), key=len) for each in own):
            least = _SHORTEST_STEM if short == long else _SHORTEST_INSIDE
            # With no table of forms, the stem's last letter may change too: pulmão, pulmões.
            short = short if known.grammar.has_table or len(short) <= least else short[:-1]
            if len(short) >= least and long.startswith(short):
                yield Ruling("doubt", "root", said, card.written)


def _is_sure(card: Card, ruling: Ruling) -> bool:
    if ruling.cause == "disguise":
        # Spelt out, or with signs for letters. A plain word may just be another word.
        return not ruling.said.isalpha()
    if ruling.cause == "part":
        return (
            ruling.said in card.all_words or card.language[ruling.said].commonness > Commonness.SEEN
        )
    return ruling.cause in ("word", "form", "translation")
