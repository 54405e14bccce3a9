"""WordNet's senses, and the links between them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from tools.dictionary import english_sources as sources


class Synset(NamedTuple):
    key: str
    words: list[str]
    gloss: str
    pointers: list[list[str]]


@cache
def synsets() -> dict[str, Synset]:
    found = {}
    for part, mark in zip(sources.PARTS, "nvar", strict=True):
        for line in sources.lines(sources.WORDNET / f"data.{part}"):
            if not line.startswith(" "):
                head, _, gloss = line.partition(" | ")
                fields = head.split()
                end = 4 + 2 * int(fields[3], 16)
                words = [word.partition("(")[0].replace("_", " ") for word in fields[4:end:2]]
                pointers = [
                    fields[at : at + 4] for at in range(end + 1, end + 1 + 4 * int(fields[end]), 4)
                ]
                key = mark + fields[0]
                found[key] = Synset(key, words, gloss.partition('"')[0].strip(" ;:"), pointers)
    return found


@cache
def senses_by_word() -> dict[str, list[tuple[int, Synset]]]:
    """With each one's rank: its place in its part of speech, and more for a rarer part."""
    tags, found = sources.wordnet_tags(), defaultdict(list)
    for part, mark in zip(sources.PARTS, "nvar", strict=True):
        for line in sources.lines(sources.WORDNET / f"index.{part}"):
            if not line.startswith(" "):
                word, _, count, *rest = line.split()
                is_rarer = 3 * tags[word, part] < max(tags[word, other] for other in sources.PARTS)
                for rank, offset in enumerate(rest[-int(count) :], 1 + 2 * is_rarer):
                    found[word.replace("_", " ")].append((rank, synsets()[mark + offset]))
    return {word: sorted(each, key=lambda sense: sense[0]) for word, each in found.items()}


def named(name: str) -> Synset:
    """The sense with a name such as cow.n.3."""
    word, mark, number = name.rsplit(".", 2)
    senses = senses_by_word()[word.replace("_", " ")]
    return [synset for _, synset in senses if synset.key[0] == mark][int(number) - 1]


def pointed(synset: Synset, *symbols: str) -> list[Synset]:
    return [
        synsets()[mark.replace("s", "a") + at]
        for symbol, at, mark, _ in synset.pointers
        if symbol in symbols
    ]


def with_kinds(tops: Iterable[Synset]) -> Iterator[Synset]:
    """Each one, and every kind of thing below it."""
    for top in tops:
        yield top
        yield from with_kinds(pointed(top, "~"))
