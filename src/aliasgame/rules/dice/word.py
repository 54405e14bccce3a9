"""Whether a word may be called."""

from collections import Counter
from collections.abc import Collection

from aliasgame.rules.dice.actions import Claim
from aliasgame.rules.dice.house_rules import HouseRules
from aliasgame.rules.refusal import Refused

DICE = 7
JOKERS = 1
SHORTEST = 4
LONGEST = DICE + JOKERS


def lacking(word: str, letters: str) -> list[str]:
    """The letters of the word that the dice don't show. Each needs a joker."""
    return list((Counter(word) - Counter(letters)).elements())


def check(claim: Claim, word: str, letters: str, spent: Collection[str], rules: HouseRules) -> None:
    """Raises `Refused` with the first reason against the word."""
    if word and not word.isalpha():
        raise Refused("not_letters", "a word can have only letters")
    if len(word) < SHORTEST:
        raise Refused("short_word", f"a word needs at least {SHORTEST} letters")
    if len(word) > LONGEST:
        raise Refused("long_word", f"the dice and the joker make at most {LONGEST} letters")
    if len(missing := lacking(word, letters)) > JOKERS:
        listed = ", ".join(missing).upper()
        message = f"{word} needs {len(missing)} jokers: the dice lack {listed}"
        raise Refused("jokers", message, n=len(missing), letters=listed)
    if word in spent:
        raise Refused("spent", f"{word} has already been played")
    if claim.lemma is not None:
        raise Refused("inflected", f"use the dictionary form: {claim.lemma}", word=claim.lemma)
    if "name" in claim.labels and not rules.names:
        raise Refused("proper_name", f"{word} is a proper name, and this table doesn't play those")
    if "slang" in claim.labels and not rules.slang:
        raise Refused("slang", f"{word} is slang, and this table doesn't play slang")
    if "regional" in claim.labels and not rules.regional:
        raise Refused("regional", f"{word} is a regional word, and this table doesn't play those")
    if "unknown" in claim.labels and not claim.insist:
        raise Refused("unknown_word", f"{word} isn't in the dictionary")
