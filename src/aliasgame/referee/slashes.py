"""The readings of a phrase with slashes, such as "to catch/take a bus" or "der/die Lehrer/in"."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise, product

# A list's answers may be in any language, whatever the player's page is in.
_ARTICLE_WORDS = """a an the to der die das ein eine den dem el la los las un una le les une des du
    en ett att il lo gli het de o os as um uma"""
_PARTICLE_WORDS = """in on at for from with about up down out off over away back of into after an
    auf aus bei für mit nach über um von vor zu à sur avec con por para på med till om"""
_POSSESSIVE_WORDS = "my your his her one's someone's sb's some einen sein seine son sa ses su"
ARTICLES, PARTICLES, _POSSESSIVES = (
    frozenset(words.split()) for words in (_ARTICLE_WORDS, _PARTICLE_WORDS, _POSSESSIVE_WORDS)
)
STAND_INS = {
    **dict.fromkeys(("sb", "smb", "somebody", "someone"), ("somebody", "someone")),
    **dict.fromkeys(("sth", "smth", "something"), ("something",)),
    **dict.fromkeys(("jdn", "jdm", "jmd", "jmdn", "jmdm"), ("jemanden", "jemandem")),
    **dict.fromkeys(("etw", "etwas"), ("etwas",)),
    **dict.fromkeys(("qn", "qqn"), ("quelqu'un",)),
    **dict.fromkeys(("qc", "qch", "qqch"), ("quelque chose",)),
    **dict.fromkeys(("algo", "alguien", "ngt", "ngn", "jkta", "jtak", "jstak", "jklle", "jku"), ()),
}
"""What a textbook puts for any object, with the ways to say it in full."""

_ENDING = re.compile(
    r"-.+|[aeorsnm]|[ao]s|e[nrsm]|[nlsvt]e|euse|[tr]?rice|i?ère|enne|onne|elle|esse|ive|ra|na|esa"
    r"|ая|яя|ое|ее|ые|ие|ка"
)
_VOWELS = "aeioy"
_UNSTRESSED = str.maketrans("áéíóú", "aeiou")


def without_slashes(text: str) -> Iterator[str]:
    sides = [side.split() for side in text.split("/")]
    if len(sides) == 1 or not all(sides) or text.isupper() or re.search(r"\d ?/ ?\d", text):
        yield text
        return
    words = re.sub(r" ?/ ?", "/", text).split()
    are_whole, are_words = _kind_of_slashes(sides, is_spaced=" /" in text or "/ " in text)
    if are_words:
        slots = [_choices_in(word) for word in words]
        several = [slot for slot in slots if slot[1:]]
        # In "der/die Lehrer/in", each article goes with its own form.
        if several[1:] and ARTICLES.issuperset(slots[0]) and len(set(map(len, several))) == 1:
            yield from (" ".join(s[at % len(s)] for s in slots) for at in range(len(several[0])))
        else:
            yield from map(" ".join, product(*slots))
    if are_whole:
        yield from map(" ".join, sides)


def _kind_of_slashes(sides: Sequence[list[str]], is_spaced: bool) -> tuple[bool, bool]:
    """Whether they may stand between whole answers, and whether between single words of one."""
    first, last = ([word.lower().strip(".") for word in side] for side in (sides[0], sides[-1]))
    has_ending = any(is_ending(a[-1], b[0]) for a, b in pairwise(sides))
    if (
        has_ending
        or all(len(side) == 1 for side in sides)
        or first[-1] in ARTICLES | STAND_INS.keys()
    ):
        return False, True
    if last[1:] and (
        last[0] in ARTICLES or last[0] == first[0] or (first[1:] and last[-1] == first[-1])
    ):
        return True, False
    # "to catch/take a bus", "to take a bus/train", and "to look at/for".
    shares_an_object = last[2:] and last[1] in ARTICLES | _POSSESSIVES
    shares_a_verb = first[2:] and first[-2] in ARTICLES | _POSSESSIVES
    if shares_an_object or shares_a_verb or {first[-1], last[0]} <= PARTICLES:
        return False, True
    if is_spaced or first[-1] in PARTICLES:
        return True, False
    # "make/do homework" shares its last word, and "leave/go away" may not. Nor can
    # "ice cream/gelato" be told from "play golf/tennis", so the pupil has the benefit of the doubt.
    return not last[1:] or last[-1] in PARTICLES or bool(first[1:] and first[0] != "to"), True


def _choices_in(word: str) -> list[str]:
    first, *others = word.split("/")
    if any(len(each) == 1 and not is_ending(first, each) for each in others) and len(first) < 3:
        # As in "km/h".
        return [word]
    return [
        first,
        *(with_ending(first, each) if is_ending(first, each) else each for each in others),
    ]


def is_ending(word: str, other: str) -> bool:
    if other in ("in", "innen"):
        return word[:1].isupper()
    is_a_word = word.lower() in ARTICLES | PARTICLES
    return len(word) > 2 and not is_a_word and bool(_ENDING.fullmatch(other))


def with_ending(word: str, ending: str) -> str:
    """Lehrer/in adds its ending, and alto/a, heureux/se and acteur/trice replace the old one."""
    ending = ending.lstrip("-")
    if not ending.isascii() and ending[0] > "z" and re.search("[ыиоа][йя]$", word):
        return word[:-2] + ending
    if ending in ("a", "esa") and re.search("[áéó][ns]$", word):
        return word[:-2] + word[-2:].translate(_UNSTRESSED) + "a"
    if ending in ("se", "ve") and word[-1] in "xfr":
        return word[:-1] + ending
    if len(ending) > 2 and not ending.startswith("in"):
        start = word.rfind(ending[0].replace("è", "e"), -4)
        return (word[:start] if start > 0 else word.removesuffix("eur")) + ending
    if ending in ("as", "os") and word.endswith(("os", "as", "es")):
        return word[:-2] + ending
    return (
        word[:-1] + ending
        if word[-1] in _VOWELS and ending[:1] in ("a", "o", "i")
        else word + ending
    )
