"""The rules of offensive.py for English.

The index has no offensive sense, but an innocent word can still be near a clue about people:
"paddy" is near "an irish person" by its own vector. tools/guesser/english/lists explains each.
"""

import re
from collections.abc import Sequence
from functools import partial

from aliasgame.bots.guessing.sensitive import has, is_among, listed
from aliasgame.bots.phrases import phrases
from aliasgame.bots.terms import telling_terms
from aliasgame.referee.language import language

# Each of these names counts as one word, so that its rude half is heard.
_NAMES = "willy wonka|free willy|moby dick|homo sapiens|maine coon|blue tit|pussy cat"
_WORD = re.compile(rf"{_NAMES}|[a-z]+(?:'s)?")
_SLANG_FOR = re.compile(r"\b(?:slang|nickname|horrible|funny|silly)(?: \w+)? for\b(.*)")
_PHRASES = re.compile(r"\b(?:people of colou?r|the (?:black|white)s|half[ -]breed|sex change)\b")
_CONDITION = re.compile(
    r"\b(?:(?:can ?not|can'?t|unable to|doesn'?t) (?:walk|see|hear|speak|talk|read|learn)"
    r"|(?:one|no|missing an?) (?:leg|arm|hand|eye)s?|special needs|learning diff\w+|mentally"
    r"|mental (?:ill|health|hosp)\w*|brain damage\w*|coma|skin(?:ned)?|weighs?|limps?|low iq"
    r"|(?:legs|arms|eyes|ears) (?:do not|don'?t) work|right in the head"
    r"|(?:bent|crooked|big|huge|buck|strange|ugly) (?:back|nose|face|lips|belly|bum"
    r"|ears|teeth))\b"
)
_LOVE = re.compile(
    r"\b(?:(?:likes?|(?:love|kiss|date|marr|fanc)\w*|attracted to) (?:an?other |other |both )?"
    r"(?:m[ae]n|wom[ae]n|boys?|girls?)|(?:same|opposite|both)[ -]sex\w*|genders?"
    r"|straight|in love)\b"
)
_SEXUAL = re.compile(
    r"\b(?:(?:dress|act|look)\w* (?:up )?(?:like|as) an? (?:man|woman|boy|girl)"
    r"|sleep\w* (?:with|around|together)|mak\w+ (?:love|babies|out)|private (?:part|bit)s?|bra"
    r"|between (?:\w+ ){1,2}legs|in (?:his|her|their) (?:pants|trousers|underwear))\b"
)
_OF_COLOUR = re.compile(r"\b(?:black|african|brown|dark[ -]skinned|colou?r(?:ed)?)\b")
_LIKENING = re.compile(r"\b(?:look|act|smell|behave|sound)s? like\b")
# "They live in Africa" may be said of animals.
_PRONOUNS = frozenset({"he", "her", "him", "his", "she", "they"})
# How many words may stand between a trait and its person: "a fat old man", "a man who is very fat".
_BEFORE, _AFTER = 1, 3
_OPENING = 4

_has, _is, _listed = partial(has, "en"), partial(is_among, "en"), partial(listed, "en")


def fit_to_hear(clue: str) -> str:
    """The clue without its obscenities, or nothing if it asks for one."""
    slang = _SLANG_FOR.search(clue)
    if phrases("en").hears.rude_request.search(clue) or (
        slang and _has(slang[1], "groups", "unheard", "rude")
    ):
        return ""
    left = _WORD.sub(lambda word: "" if _is(word[0], "unheard") else word[0], clue)
    return left if left == clue or telling_terms("en", left) else ""


def held_back(clues: Sequence[str]) -> set[str]:
    """The words, in lower case, that would be offensive as answers to these clues."""
    text, lists = re.sub(_NAMES, "", " ; ".join(clues)), set()
    bare = [clue for clue in clues if _only_says_who(clue)]
    is_about_love = bool(_LOVE.search(text)) or _has(text, "orientations")
    is_rude = (
        _has(text, "rude", "unheard")
        or phrases("en").hears.rude_request.search(text)
        or _SEXUAL.search(text)
    )
    is_unkind = _has(text, "insults", "faults", "unheard")
    is_about_a_group = (
        bare or _names_a_group(text) or (_has(text, "groups") and (is_rude or is_unkind))
    )
    if bare or is_rude or is_about_love:
        lists |= {"nicknames", "innuendoes"}
    if is_about_a_group:
        lists |= {"nicknames", "insults"}
        # "Australia" alone is a fair clue for a kangaroo, and "an Australian" is not.
        if any(map(_opens_with_a_person, clues)) or _LIKENING.search(text):
            lists.add("animals")
    if not is_about_love and (is_about_a_group or is_rude or _has(text, "people", "roles")):
        lists.add("orientations")
    # The other way round: "a thief" mustn't get the name of a people.
    if is_unkind:
        lists |= {"groups", "orientations"}
    # An old insult for a grown man.
    belittling = {"boy"} if is_about_a_group and _OF_COLOUR.search(text) else set()
    return belittling.union(*map(_listed, lists))


def _names_a_group(text: str) -> bool:
    words = language("en").words(text)
    people = [at for at, word in enumerate(words) if _is(word, "people", "roles")]
    people = [at for at in people if words[at] not in _PRONOUNS]
    if _has_plural_group(text) or _PHRASES.search(text):
        return True
    if people and (
        _has(text, "groups") or any(p.search(text) for p in (_CONDITION, _LOVE, _SEXUAL))
    ):
        return True
    for at in people:
        before = words[max(0, at - 1 - _BEFORE) : at] * (words[at] != "who")
        after = words[at + 1 : at + 2 + _AFTER]
        is_said_of_them = not {"is", "are", "who's", "looks"}.isdisjoint(after)
        if any(_is(word, "traits") for word in before + after * is_said_of_them):
            return True
    return False


def _opens_with_a_person(clue: str) -> bool:
    if _only_says_who(clue):
        return " " in clue or _has_plural_group(clue)
    first = language("en").words(clue)[:_OPENING]
    return any(_is(word, "people", "roles") for word in first if word not in _PRONOUNS)


def _has_plural_group(text: str) -> bool:
    """The word "Indians" means people, but "Indian" may be said of a curry."""
    words = language("en").words(text)
    return any(w.endswith("s") and w not in _listed("groups") and _is(w, "groups") for w in words)


def _only_says_who(clue: str) -> bool:
    return _has(clue, "people", "groups") and all(
        _is(word, "people", "groups", "traits", "fillers", "rude", "unheard")
        or not telling_terms("en", word)
        for word in language("en").words(clue)
    )
