"""The computer's guessing in one language: its cost, and how often it is right on people's clues.

--data names a folder with descriptions/*.tsv (word, description), which are English. --glosses
measures on the dictionaries that tools/guesser/glosses.py names.
"""

import argparse
import gzip
import math
from collections.abc import Callable
from pathlib import Path

import numpy as np
import psutil

from aliasgame.bots import knowledge, model
from aliasgame.bots.guessing.guesser import Guesser
from aliasgame.bots.guessing.index import Index
from aliasgame.referee import Referee
from aliasgame.referee.language import whole_language
from aliasgame.referee.text import normalise
from aliasgame.words.deck import deck
from benchmarks.referee import read
from benchmarks.timing import milliseconds

Guess = Callable[[str], list[str]]
Cases = list[tuple[str, str]]

_SHORT = 4


def bm25(index: Index) -> Guess:
    """Over the very texts that the guesser has, a document a sense."""

    def guess(clue: str) -> list[str]:
        scores = np.zeros(len(index.brevity))
        for term in index.terms_in(clue):
            having = index.senses_with(term)
            scores[having] += math.log(1 + (len(scores) - len(having) + 0.5) / (len(having) + 0.5))
        words = np.maximum.reduceat(scores * index.brevity, index.first_senses)
        words[index.places_said(clue)] = 0
        return [index.words[at] for at in np.argsort(-words)[:10]]

    return guess


def score(code: str, guess: Guess, cases: Cases) -> str:
    is_correct = Referee(code).is_correct
    hits = [[is_correct(word, each) for each in guess(clue)] for word, clue in cases]
    first, within = sum(any(each[:1]) for each in hits), sum(map(any, hits))
    return f"first {first / len(cases):.1%}, within ten {within / len(cases):.1%}"


def from_dictionaries(index: Index) -> dict[str, Cases]:
    from tools.guesser.glosses import german_neighbours, peoples_cases

    def has_three(word: str) -> bool:
        return len(knowledge.written(index.code, "clues.tsv", word)) > 2

    every = peoples_cases(index, "measuring")
    cases = [case for case in every if has_three(case[0])]
    sets = {
        "Longer glosses": [c for c in cases if len(c[1].split()) > _SHORT],
        f"Glosses of {_SHORT} words or fewer": [c for c in cases if len(c[1].split()) <= _SHORT],
        "Words with fewer than three clues": [case for case in every if not has_three(case[0])],
    }
    if index.code == "de":
        near = german_neighbours()
        found = (
            (word, near.get(normalise(word))) for word in filter(has_three, deck("de").by_word)
        )
        sets["A thesaurus's neighbours"] = [(word, clue) for word, clue in found if clue]
    return sets


def show_cost(name: str, guesser: Guesser, memory_before: int) -> None:
    cards = deck(guesser.code).words[::10]
    clues = [knowledge.written(guesser.code, "clues.tsv", card.word) for card in cards]
    cost = milliseconds(guesser.guess, clues)
    memory = (psutil.Process().memory_info().rss - memory_before) / 1e6
    print(f"{name}: three clues take {cost}; {memory:.0f} MB more than the referee")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("language", nargs="?", default="en")
    parser.add_argument("--data", type=Path)
    parser.add_argument("--glosses", action="store_true")
    asked = parser.parse_args()
    whole_language(code := asked.language)
    before, shipped = psutil.Process().memory_info().rss, Guesser(code)
    files = [each for each in (knowledge.FOLDER / code).iterdir() if each.stem != "sentences"]
    size = sum(len(gzip.compress(file.read_bytes())) for file in files) / 1e6
    print(f"{len(shipped.index.words):,} words, in {size:.1f} MB gzipped")
    show_cost("On the shipped data", shipped, before)
    guessers = {"shipped data": lambda clue: shipped.guess([clue]), "BM25": bm25(shipped.index)}
    sets = from_dictionaries(shipped.index) if asked.glosses else {}
    if code == model.LANGUAGE:
        # The two share nothing, so this is what a server that has the model holds.
        before, full = psutil.Process().memory_info().rss, Guesser(code)
        full.use(model.from_hub(lambda _: None))
        show_cost("With the model", full, before)
        guessers["with the model"] = lambda clue: full.guess([clue])
        for file in sorted(asked.data.glob("descriptions/*.tsv")) if asked.data else ():
            sets[file.name] = [(row["word"], row["description"]) for row in read(file)]
    for title, cases in sets.items():
        print(f"{title}, {len(cases)} rows")
        for name, guess in guessers.items():
            print(f"  {name:<16} {score(code, guess, cases)}")


if __name__ == "__main__":
    main()
