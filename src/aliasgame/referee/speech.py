"""Spoken guesses, which come inside a sentence and have no spelling."""

from functools import cache

from aliasgame.referee.guesses import is_correct
from aliasgame.referee.language import FOLDER, Commonness, Language
from aliasgame.referee.language import language as load
from aliasgame.referee.text import folded, normalise, words_of

# A word may be heard as several: "hand bag".
_EXTRA_WORDS = 2
# What may follow a right guess in the same breath: "giraffe, yes, good".
_AFTERWORDS = 2


def plain(text: str) -> str:
    return " ".join(words_of(normalise(text)))


def is_among(code: str, word: str, said: str) -> bool:
    """Whether the word was said, or one that sounds the same."""
    return bool(_places(load(code), word, _words(said)))


def without_winning_guess(code: str, word: str, said: str) -> str:
    """What was said before the word, if the word came last."""
    words = _words(said)
    places = _places(load(code), word, words)
    last = [start for start, end in places if len(words) - end <= _AFTERWORDS]
    return " ".join(words[: max(last)]) if last else said


def _words(said: str) -> list[str]:
    return normalise(said).replace("-", " ").split()


def _places(language: Language, word: str, said: list[str]) -> list[tuple[int, int]]:
    wanted = words_of(normalise(word))
    return [
        (start, end)
        for start in range(len(said))
        for end in range(start + 1, min(len(said), start + len(wanted) + _EXTRA_WORDS) + 1)
        if is_correct(language, word, part := " ".join(said[start:end]))
        or _sound_the_same(language, wanted, part)
    ]


def _sound_the_same(language: Language, wanted: list[str], part: str) -> bool:
    # French hangs its articles on the word, and English its possessives.
    for heard in (words_of(part.replace("'", "")), language.words(part)):
        if wanted and len(heard) == len(wanted):
            if all(_are_homophones(language, *pair) for pair in zip(wanted, heard, strict=True)):
                return True
        elif wanted and _is_misspelt(language, "".join(wanted), heard):
            return True
    return False


def _are_homophones(language: Language, wanted: str, heard: str) -> bool:
    groups = _homophones(language.code)
    return (
        language.grammar.as_said(wanted) == language.grammar.as_said(heard)
        or not groups.get(wanted, set()).isdisjoint(groups.get(heard, ()))
        or _is_misspelt(language, wanted, [heard])
    )


def _is_misspelt(language: Language, wanted: str, heard: list[str]) -> bool:
    """What is no word at all can only be a spelling of a sound, so looser rules will do."""
    if all(language[word].commonness == Commonness.ORDINARY for word in heard):
        return False
    sound_of = language.grammar.sound_of
    return language.bare(sound_of(wanted)) == language.bare(sound_of("".join(heard)))


@cache
def _homophones(code: str) -> dict[str, set[int]]:
    """For each word, the lines that it stands on."""
    files = sorted((FOLDER / code).glob("homophones*.txt"))
    lines = folded("\n".join(file.read_text("utf-8-sig") for file in files)).splitlines()
    groups: dict[str, set[int]] = {}
    for number, line in enumerate(lines):
        for word in line.partition("#")[0].split():
            groups.setdefault(word, set()).add(number)
    return groups
