"""All that a word comes from. Two words clash when that leads them to the same word."""

from collections.abc import Collection, Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from aliasgame.referee.derivations import Step, links
from aliasgame.referee.language import Language
from aliasgame.rules.ruling import Cause, Ruling

# Coinages could otherwise be taken apart for a long time.
_MOST_ANCESTORS = 40


class Kin(NamedTuple):
    is_doubtful: bool
    step: Step


Family = Mapping[str, Kin]


@lru_cache(maxsize=20_000)
def family(language: Language, word: str, free: Collection[str] = ()) -> Family:
    """The word and its ancestors, less the `free` parts and whatever only they lead to."""
    found = {word: Kin(False, Step.SAME)}
    waiting = [word]
    while waiting and len(found) < _MOST_ANCESTORS:
        child = waiting.pop(0)
        for base, step, is_sure in links(language, child):
            kin = Kin(found[child].is_doubtful or not is_sure, max(found[child].step, step))
            if base not in free and (base not in found or kin < found[base]):
                found[base] = kin
                waiting.append(base)
    return found


def clashes(language: Language, word: str, ours: Family, said: str) -> Iterator[Ruling]:
    """The objections to saying `said` for `word`, whose family is `ours`. Closer ones first."""
    grammar = language.grammar
    for shared, theirs in family(language, said).items():
        own = ours.get(shared)
        if own is None or (own.is_doubtful and theirs.is_doubtful):
            continue
        cause = _cause(own.step, theirs.step)
        is_sure = not (own.is_doubtful or theirs.is_doubtful)
        # "English" leads to "land", but nobody hears it there.
        if cause == "shared_part" and not _is_heard_in(language, said, shared):
            continue
        if cause not in ("word", "form"):
            is_direct = cause in ("part", "has_part")
            is_particle = shared in grammar.particles
            # "Something" and "without" are in every clue, and nobody hears their parts.
            if said in grammar.little and theirs.step > Step.SAME:
                if own.step > Step.FORM:
                    continue
                is_sure = False
            elif shared in grammar.little and cause != "root":
                if not (is_sure and (is_direct or is_particle)):
                    continue
                is_sure = is_direct and is_particle
        part = shared if cause == "shared_part" else ""
        yield Ruling("foul" if is_sure else "doubt", cause, said, word, part)


def _is_heard_in(language: Language, said: str, part: str) -> bool:
    forms = (form for form, kin in family(language, said).items() if kin.step <= Step.FORM)
    return part[:-1] in said or any(link.base == part for f in forms for link in links(language, f))


def _cause(own: Step, theirs: Step) -> Cause:
    if max(own, theirs) <= Step.FORM:
        return "word" if own == theirs == Step.SAME else "form"
    if Step.PART not in (own, theirs):
        return "root"
    return "part" if theirs <= Step.FORM else "has_part" if own <= Step.FORM else "shared_part"
