"""Players' names: any script, always visible, never twice in a room."""

import unicodedata
from collections.abc import Iterable
from itertools import chain, count

from aliasgame.rules.refusal import Refused
from aliasgame.words.tidy import tidy

MAX_NAME = 24

# Letters and symbols that draw nothing.
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"


def unique_name(typed: str, taken: Iterable[str], most: int = MAX_NAME) -> str:
    """The name, tidied, with a number after it if somebody already has it."""
    name = tidy(typed)
    if not any(unicodedata.category(c)[0] != "M" for c in _look(name)):
        raise Refused("no_name", "a name needs at least one letter")
    if len(name) > most:
        raise Refused("long_name", f"a name can have at most {most} characters", n=most)
    looks = {_look(other) for other in taken}
    choices = chain([name], (f"{name} {number}" for number in count(2)))
    return next(choice for choice in choices if _look(choice) not in looks)


def _look(name: str) -> str:
    """What is left for the eye to tell two names apart by."""
    folded = unicodedata.normalize("NFKC", name).casefold()
    hidden = ("Cf", "Zs")
    return "".join(c for c in folded if unicodedata.category(c) not in hidden and c not in _BLANKS)
