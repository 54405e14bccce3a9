"""How each word has fared, for a lesson's list and a class's report."""

from collections.abc import Iterable

from aliasgame.rules.interface import Lap

Counts = dict[str, tuple[int, int]]
"""By word: how often it was missed, and how often it was played."""


def counted(counts: Counts, laps: Iterable[Lap]) -> Counts:
    """A word that was only in hand as the turn ended is neither played nor missed."""
    counts = dict(counts)
    for ending in (ending for lap in laps for ending in lap.endings):
        if ending.word and not ending.is_unfinished:
            missed, played = counts.get(ending.word, (0, 0))
            counts[ending.word] = (missed + (ending.mark != "correct"), played + 1)
    return counts


def summed(parts: Iterable[Counts]) -> Counts:
    """The most missed come first."""
    counts: Counts = {}
    for word, (missed, played) in (each for part in parts for each in part.items()):
        before = counts.get(word, (0, 0))
        counts[word] = (before[0] + missed, before[1] + played)
    return dict(sorted(counts.items(), key=lambda each: (-each[1][0], each[1][1], each[0])))


def outcomes(laps: Iterable[Lap]) -> dict[str, bool]:
    """Whether each word was guessed the last time that it came."""
    return {e.word: e.mark == "correct" for lap in laps for e in lap.endings if e.word}


def once_each(were_guessed: dict[str, bool]) -> Counts:
    return {word: (int(not was_guessed), 1) for word, was_guessed in were_guessed.items()}
