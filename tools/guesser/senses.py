"""The words that the computer guesses among, and the texts that it knows each by."""

from collections import defaultdict
from functools import cache
from pathlib import Path
from typing import NamedTuple

from wordfreq import zipf_frequency

from aliasgame.bots import knowledge
from aliasgame.bots.guessing.index import OWN
from aliasgame.words.deck import deck

TEXTS = Path(__file__).parent / "texts"


class Sense(NamedTuple):
    rank: int
    text: str


def rows_of(code: str, name: str) -> list[list[str]]:
    """Of a file in texts/."""
    lines = (TEXTS / code / name).read_text("utf-8-sig").splitlines()
    return [line.split("\t") for line in lines if line and not line.startswith("#")]


@cache
def senses_with_lists(code: str) -> dict[str, list[Sense]]:
    """For the index. English's lists of associations are of no use to its sentence encoder."""
    more = {word: texts for word, *texts in rows_of(code, "lists.tsv")} if code == "en" else {}
    more = {word.lower(): [Sense(OWN, text) for text in texts] for word, texts in more.items()}
    return {word: each + more.get(word.lower(), []) for word, each in senses(code).items()}


def zipf(code: str, word: str) -> float:
    """A phrase is far rarer than its words."""
    found = zipf_frequency(word, code)
    return max(0, min(3.3, found - 1.2)) if " " in word else found


@cache
def senses(code: str) -> dict[str, list[Sense]]:
    """By the word as it is written."""
    if code == "en":
        from tools.guesser.english import sources

        return sources.senses()
    texts = defaultdict(list)
    for card in deck(code).words:
        texts[card.word] += [*knowledge.written(code, "clues.tsv", card.word), *card.synonyms]
    for word in knowledge.lines_of(code, "descriptions.tsv"):
        texts[word] += knowledge.written(code, "descriptions.tsv", word)
    for word, *descriptions in rows_of(code, "descriptions.tsv"):
        texts[word] += descriptions
    return {word: [Sense(OWN, t) for t in dict.fromkeys(texts[word])] for word in sorted(texts)}
