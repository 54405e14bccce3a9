"""The words, senses and glosses that the computer mustn't learn: slurs, insults and sex."""

import re
from functools import cache
from pathlib import Path

from tools.dictionary.lexicon import labels

from .wordnet import Synset, named, pointed, synsets, with_kinds

LISTS = Path(__file__).parent / "lists"
USAGES = {"ethnic slur", "disparagement", "obscenity"}


def listed(name: str) -> list[str]:
    """The entries of a file in lists/, in which # starts a comment."""
    lines = (LISTS / f"{name}.txt").read_text("utf-8").splitlines()
    return [entry for line in lines for entry in line.partition("#")[0].split()]


@cache
def _unfit_parts() -> set[str]:
    """Words that also make any phrase unfit."""
    return labels("en", "offensive") | labels("en", "obscene")


@cache
def _unfit_words() -> set[str]:
    return {word.replace("_", " ") for word in listed("unfit_words")}


def is_fit_word(word: str) -> bool:
    word = word.lower()
    return word not in _unfit_words() and _unfit_parts().isdisjoint(re.split("[ -]", word))


@cache
def _unfit_links() -> set[str]:
    return {link.replace("_", " ") for link in listed("unfit_links")}


def is_fit_link(word: str, other: str) -> bool:
    """Whether the word may be explained by the other."""
    links = (f"{each}:{other}".lower() for each in (word, "*"))
    return is_fit_word(other) and _unfit_links().isdisjoint(links)


@cache
def _patterns() -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(listed('unfit_glosses'))})", re.IGNORECASE)


def is_fit_gloss(gloss: str) -> bool:
    return _patterns().search(gloss) is None


def is_fit(synset: Synset) -> bool:
    return synset.key not in _unfit_senses()


@cache
def _unfit_senses() -> set[str]:
    people = {synset.key for synset in with_kinds([named("person.n.1")])}
    found = {named(name).key for name in listed("unfit_senses")}
    found |= {synset.key for synset in with_kinds(map(named, listed("unfit_kinds")))}
    for synset in synsets().values():
        usages = {usage.words[0] for usage in pointed(synset, ";u")}
        # Slang is harmless for a thing, and seldom for a person.
        is_nickname = "slang" in usages and synset.key in people
        if usages & USAGES or is_nickname or not is_fit_gloss(synset.gloss):
            found.add(synset.key)
    return found - {named(name).key for name in listed("fit_senses")}
