"""All the answers that a teacher would take as right, from one cell of a vocabulary list."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice, product

from aliasgame.referee.slashes import (
    ARTICLES,
    PARTICLES,
    STAND_INS,
    is_ending,
    with_ending,
    without_slashes,
)

_MOST_FORMS = 48
_LONGEST_ALTERNATIVE = 4
_BRACKETS = re.compile(r"(\([^()]*\)|\[[^\[\]]*\]|\uff08[^\uff09]*\uff09)")
_OUTSIDE_BRACKETS = r"(?![^()]*\)|[^\[\]]*\])"
# A bar with no spaces round it marks a German verb's prefix, as in "an|rufen".
_PREFIX = re.compile(
    r"\b(ab|an|auf|aus|ein|fern|her|hin|los|mit|nach|um|vor|weg|zu|zurück)\|(?=\w+n\b)"
)
_SEMICOLON = re.compile(rf"(?:[;|\uff1b\u061b]|(?:^| )[1-9][.)] ){_OUTSIDE_BRACKETS}")
_COMMA = re.compile(rf"(?:,(?!\d)|[\uff0c\u3001\u060c]){_OUTSIDE_BRACKETS}")
_CLAUSE = re.compile(
    r"\w \w+, (?:when|who|which|that|where|and|but|especially|usually|often) |, (?:dass|ob|что)$"
    r"|^[^\W\d_a-zа-я][^.!?]*, [^.!?]*[a-zа-я]{3}[.!?]$"
)
_LABEL = re.compile(
    r"^(?:hier|here|ici|fam|fig|ugs)[.:] | (?:[mfn]|pl|[AB]r?m?E|adj|adv)\.?(?= /|$)"
    r"| \+ ?(?:Akk|Dat|Gen|inf|subj|ind)\.?| \w+-(?:л\.|либо|нибудь)|(?<!,)(?: -[a-zåäö]{1,3})+$"
)
_BOTH_GENDERS = re.compile(r"(?<=\w)[*:_·](?=(?:in|innen|e|ne|le|se|ve|rice|euse)\b)")
_ONES = re.compile(r"\bone['\u2019]s\b")
# These begin phrases too, as in "die young" and "en route".
_AMBIGUOUS = frozenset({"die", "de", "o", "os", "as", "um", "des", "du", "den", "lo"})


def meanings_in(cell: str) -> tuple[str, ...]:
    """Each as it was written, for showing."""
    parts = []
    for part in _SEMICOLON.split(_PREFIX.sub(r"\1", cell)):
        pieces = [piece.strip() for piece in _COMMA.split(part)]
        # A definition has commas of its own, and "Hund, der" or "Hund, -e" is one meaning.
        are_short = all(
            _BRACKETS.sub("", each).count(" ") < _LONGEST_ALTERNATIVE for each in pieces
        )
        is_one = _has_afterwords(pieces) or _CLAUSE.search(part.strip())
        parts += pieces if are_short and not is_one else [part.strip()]
    return tuple(dict.fromkeys(filter(None, parts))) or (cell,)


def _has_afterwords(pieces: Sequence[str]) -> bool:
    """Whether all that follows the first is its article, its gender or its endings."""

    def is_one(piece: str) -> bool:
        is_a_letter = len(piece.strip(".")) < 2 and piece.isascii()
        return piece.lower() in ARTICLES or piece.startswith(("-", "¨")) or is_a_letter

    is_little = pieces[0].lower() in ARTICLES | PARTICLES
    return bool(pieces[1:]) and not is_little and all(map(is_one, pieces[1:]))


@lru_cache(maxsize=1024)
def answers_in(cell: str) -> tuple[str, ...]:
    """The plainest first."""
    found = [form for meaning in meanings_in(cell) for form in forms_of(meaning)]
    found += [bare for form in found if (bare := _without_an_article(form))]
    return tuple(dict.fromkeys([*found, _PREFIX.sub(r"\1", cell)]))


@lru_cache(maxsize=1024)
def ways_to_say(word: str) -> tuple[str, ...]:
    """A card's word, which on a list may have choices or brackets."""
    return forms_of(word) if any(mark in word for mark in "(/,") else (word,)


def forms_of(phrase: str) -> tuple[str, ...]:
    """With each choice that it gives, and with and without what is optional."""
    plain = _BOTH_GENDERS.sub("/", _LABEL.sub("", phrase)) or phrase
    texts = (text for each in _with_afterwords(plain) for text in _with_and_without_brackets(each))
    forms = (form for text in texts for each in without_slashes(text) for form in _said(each))
    return tuple(dict.fromkeys([*filter(None, islice(forms, _MOST_FORMS)), phrase]))


def _with_afterwords(phrase: str) -> list[str]:
    first, *more = pieces = [piece.strip() for piece in _COMMA.split(phrase)]
    if not _has_afterwords(pieces):
        return [phrase]
    # After a noun an ending is its plural's, which is another word.
    has_genders = first.islower() and " " not in first
    endings = [
        with_ending(first, each) for each in more if has_genders and each[1:] and each[0] == "-"
    ]
    return [first, *endings, *(f"{each} {first}" for each in more if each in ARTICLES)]


def _with_and_without_brackets(phrase: str) -> Iterator[str]:
    parts = _BRACKETS.split(phrase)
    if len(parts) == 3 and not parts[2] and parts[1][1:-1] in ARTICLES - {"to"}:
        yield from (parts[0].strip(), f"{parts[1][1:-1]} {parts[0].strip()}")
        return
    choices = [
        ("", *map(str.strip, part[1:-1].split(","))) if at % 2 else (part,)
        for at, part in enumerate(parts)
    ]
    for chosen in islice(product(*choices), _MOST_FORMS):
        text = ""
        for at, part in enumerate(chosen):
            word, is_last = text.rpartition(" ")[2], not "".join(chosen[at + 1 :])[:1].isalpha()
            is_its_ending = at % 2 and is_last and is_ending(word, part)
            text = with_ending(text, part) if is_its_ending else text + part
        if text := " ".join(text.split()):
            yield text


def _said(form: str) -> Iterator[str]:
    """ "to help sb" may be said as it is, in full, or with no object at all."""
    yield form
    words = [(word, STAND_INS.get(word.rstrip("."))) for word in form.split()]
    if any(full is not None for _, full in words):
        ways = product(*([word] if full is None else ["", *full] for word, full in words))
        yield from (" ".join(filter(None, way)) for way in ways)
    if _ONES.search(form):
        yield from (_ONES.sub(own, form) for own in ("your", "my", "his", "her"))


def _without_an_article(form: str) -> str:
    if form[:2] in ("l'", "l\u2019"):
        return form[2:]
    article, _, rest = form.partition(" ")
    is_sure = article.lower() not in _AMBIGUOUS or (article.islower() and rest[:1].isupper())
    return rest if article.lower() in ARTICLES and is_sure else ""
