"""What a word is made from, one step back."""

from collections.abc import Iterator, Sequence
from enum import IntEnum
from typing import NamedTuple

from aliasgame.referee.language import Commonness, Language, WordFacts

DOUBTFUL = "?"

_SHORTEST_PART = 3
_SHORTEST_SURE = 4
_LONGEST_WORD = 60
_COMMON = 2.8


class Step(IntEnum):
    """Of several steps in a row, the greatest names them all."""

    SAME = 0
    FORM = 1
    ROOT = 2
    PART = 3


class Link(NamedTuple):
    base: str
    step: Step
    is_sure: bool


def links(language: Language, word: str) -> list[Link]:
    entry = language[word]
    spellings = [Link(other, Step.SAME, True) for other in entry.spellings]
    if word in language.families:
        listed = _listed(language, word, entry, language.families[word].split())
        # A word of its own may by chance be another's form as well.
        chance = [Link(lemma.removeprefix(DOUBTFUL), Step.FORM, False) for lemma in entry.lemmas]
        return spellings + listed + chance
    forms = [_link(lemma, Step.FORM) for lemma in entry.lemmas]
    if forms or entry.bases:
        return spellings + forms + _listed(language, word, entry, entry.bases)
    if spellings or entry.commonness == Commonness.NAME or len(word) > _LONGEST_WORD:
        return spellings
    return _worked_out(language, word, entry)


def _link(written: str, step: Step) -> Link:
    return Link(written.removeprefix(DOUBTFUL), step, not written.startswith(DOUBTFUL))


def _listed(language: Language, word: str, entry: WordFacts, bases: Sequence[str]) -> list[Link]:
    """Bases as families.txt writes them. Several are a compound's parts, unless a / parts them."""
    if "/" in bases:
        at = bases.index("/")
        first, rest = bases[:at], bases[at + 1 :]
        return _listed(language, word, entry, first) + _listed(language, word, entry, rest)
    if len(bases) != 1:
        return [_link(base, Step.PART) for base in bases]
    base = bases[0].removeprefix(DOUBTFUL)
    if base in entry.lemmas or DOUBTFUL + base in entry.lemmas:
        return [_link(bases[0], Step.FORM)]
    # Only one part of "cranberry" is a word.
    rest = word.removesuffix(base)
    is_part = rest != word and len(rest) >= _SHORTEST_PART and rest not in language.grammar.prefixes
    return [_link(bases[0], Step.PART if is_part else Step.ROOT)]


def _worked_out(language: Language, word: str, entry: WordFacts) -> list[Link]:
    """By affixes and splitting. A coinage is surely what it looks like; an old word may not be."""
    grammar = language.grammar
    is_coined = entry.commonness == Commonness.UNKNOWN
    found = []
    if entry.commonness < Commonness.RARE:
        # The word under the ending may be as unknown as this one.
        for stem in _less(language, word, grammar.endings):
            if (
                is_coined
                or language[stem].commonness < Commonness.RARE
                or len(stem) > _SHORTEST_SURE
            ):
                found.append(Link(stem, Step.FORM, True))
    unsuffixed = list(_less(language, word, grammar.suffixes))
    unprefixed = [word[len(prefix) :] for prefix in grammar.prefixes if word.startswith(prefix)]
    bases = {
        base
        for base in unsuffixed + unprefixed
        if len(base) >= _SHORTEST_PART and language[base].commonness >= Commonness.RARE
    }
    for base in sorted(bases):
        is_plain = entry.commonness != Commonness.SEEN and len(bases) == 1
        is_long = len(base) >= _SHORTEST_SURE + (base in unprefixed)
        found.append(Link(base, Step.ROOT, is_coined or (is_plain and is_long)))
    if not bases and (parts := _split(language, word)):
        is_long = min(map(len, parts)) >= _SHORTEST_SURE
        is_sure = (is_coined or is_long) if grammar.compounds else (is_coined and is_long)
        if is_long or is_coined or grammar.compounds:
            found += [Link(part, Step.PART, is_sure) for part in parts]
    return found


def _less(language: Language, word: str, suffixes: Sequence[str]) -> Iterator[str]:
    for suffix in suffixes:
        if word.endswith(suffix) and len(word) - len(suffix) >= _SHORTEST_PART:
            yield from language.grammar.words_from(word[: -len(suffix)])


def _split(language: Language, word: str, most: int = 3) -> tuple[str, ...]:
    """The fewest and commonest words that it is joined from."""

    def commonness(part: str) -> float:
        entry = language[part]
        return (
            entry.zipf if entry.commonness == Commonness.ORDINARY and entry.zipf >= _COMMON else 0
        )

    splits: list[tuple[str, ...]] = []
    for at in range(_SHORTEST_PART, len(word) - _SHORTEST_PART + 1):
        head, tail = word[:at], word[at:]
        if most == 2 and not commonness(tail):
            continue
        heads = [head, *(head.removesuffix(j) for j in language.grammar.joins if head.endswith(j))]
        heads += language.grammar.words_from(head) if len(head) >= _SHORTEST_SURE else ()
        head = max(heads, key=commonness)
        if len(head) < _SHORTEST_PART or not commonness(head):
            continue
        if commonness(tail):
            splits.append((head, tail))
        elif most > 2 and (rest := _split(language, tail, most - 1)):
            splits.append((head, *rest))
    return min(splits, key=lambda parts: (len(parts), -min(map(commonness, parts))), default=())
