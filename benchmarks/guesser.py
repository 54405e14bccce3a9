"""The computer's guessing: its cost and, given people's descriptions, how often it is right.

The folder holds descriptions/*.tsv (word, description).
The baseline needs wordnet-base and wordfreq.
"""

import argparse
import math
from collections import Counter, defaultdict
from collections.abc import Callable
from pathlib import Path

import psutil

from aliasgame.bots.model import from_hub
from aliasgame.bots.terms import terms_of
from aliasgame.referee import Referee
from benchmarks.referee import Rows, read
from benchmarks.timing import milliseconds

Guess = Callable[[str], list[str]]


def plain_bm25(words: list[str]) -> Guess:
    """Over WordNet's definitions of the same vocabulary, a document a sense."""
    from tools.guesser.wordnet import senses_by_word

    senses = [(w, terms_of(s.gloss)) for w in words for _, s in senses_by_word().get(w.lower(), ())]
    mean, having = sum(len(terms) for _, terms in senses) / len(senses), defaultdict(list)
    for at, (_, terms) in enumerate(senses):
        for term in terms:
            having[term].append(at)

    def guess(clue: str) -> list[str]:
        scores: Counter[int] = Counter()
        for term in terms_of(clue):
            rarity = math.log(
                1 + (len(senses) - len(having[term]) + 0.5) / (len(having[term]) + 0.5)
            )
            for at in having[term]:
                scores[at] += rarity * 2.2 / (1.3 + 0.9 * len(senses[at][1]) / mean)
        return list(dict.fromkeys(senses[at][0] for at, _ in scores.most_common(200)))[:10]

    return guess


def score(name: str, guess: Guess, rows: Rows) -> None:
    is_correct = Referee().is_correct
    hits = [[is_correct(row["word"], word) for word in guess(row["description"])] for row in rows]
    first, within = sum(any(h[:1]) for h in hits), sum(map(any, hits))
    print(f"  {name:<16} first {first / len(rows):.1%}, within ten {within / len(rows):.1%}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path)
    data, files = parser.parse_args().data, from_hub(lambda _: None)
    before = psutil.Process().memory_info().rss
    from aliasgame.bots.guessing.guesser import Guesser

    full = Guesser()
    full.use(files)
    clues = [f"something that is like a {word} but is not one" for word in full.index.words[::100]]
    cost = milliseconds(lambda clue: full.guess([clue]), clues)
    print(f"A guess among {len(full.index.words):,} words: {cost}")
    print(f"With the referee: {(psutil.Process().memory_info().rss - before) / 1e6:.0f} MB more")
    if data is not None:
        weaker, baseline = Guesser(), plain_bm25(full.index.words)
        for file in sorted(data.glob("descriptions/*.tsv")):
            print(f"{file.name}, {len(rows := read(file))} rows")
            score("with the model", lambda clue: full.guess([clue]), rows)
            score("without it", lambda clue: weaker.guess([clue]), rows)
            score("plain BM25", baseline, rows)


if __name__ == "__main__":
    main()
