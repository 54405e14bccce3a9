"""The turns of phrase that the computer says and listens for, from each language's phrases.toml."""

import re
import tomllib
from functools import cache
from typing import NamedTuple

from aliasgame.bots.knowledge import FOLDER


class Says(NamedTuple):
    """Each but the first has a word put in place of its {}."""

    close: str
    right: str
    synonym: str
    opposite: str
    kind: str


class Hears(NamedTuple):
    """Each is searched for in a clue in the referee's normal form. A group catches its word."""

    opposite: re.Pattern[str]
    instead: re.Pattern[str]
    """As in "not a cat but a"."""
    blank: re.Pattern[str]
    right: re.Pattern[str]
    """A part of the word that has been guessed."""
    first_letter: re.Pattern[str]
    close: re.Pattern[str]
    frame: re.Pattern[str]
    """Words that say nothing of the meaning, such as "another word for"."""
    rude_request: re.Pattern[str]


class Phrases(NamedTuple):
    says: Says
    hears: Hears
    empty: frozenset[str]
    """Words that could be in any clue, beside the grammar's little words."""


@cache
def phrases(code: str) -> Phrases:
    read = tomllib.loads((FOLDER / code / "phrases.toml").read_text("utf-8-sig"))
    hears = {name: re.compile(text.replace("\n", "")) for name, text in read["hears"].items()}
    return Phrases(Says(**read["says"]), Hears(**hears), frozenset(read["empty"].split()))
