"""Second readings of inflected forms.

simplemma gives a form one lemma, so a word's forms have gaps wherever another word has the same
spelling. The words that end and inflect like it show what belongs in them.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator

from tools.vocabulary import Vocabulary

NEIGHBOURS = 25
FEWEST_FORMS, FEWEST_ALIKE = 3, 3

Change = tuple[str, str]
"""What comes off the end of a lemma, and what goes on."""


def missing_forms(known: Vocabulary, words: Collection[str]) -> Iterator[tuple[str, str]]:
    """(form, lemma) pairs, for forms that people have been seen to write."""
    changes: dict[str, set[Change]] = defaultdict(set)
    for form, lemmas in known.lemmas.items():
        for lemma in lemmas:
            if lemma in words:
                changes[lemma].add(_change(lemma, form))
    by_ending = sorted(changes, key=lambda word: word[::-1])
    for at, word in enumerate(by_ending):
        own = changes[word]
        near = by_ending[max(0, at - NEIGHBOURS) : at + NEIGHBOURS]
        alike = [changes[w] for w in near if w != word and len(own & changes[w]) >= 0.9 * len(own)]
        if len(own) >= FEWEST_FORMS and len(alike) >= FEWEST_ALIKE:
            for (off, on), times in Counter(c for each in alike for c in each - own).items():
                form = word.removesuffix(off) + on
                if times >= 0.8 * len(alike) and word.endswith(off) and form in known.zipfs:
                    yield form, word


def _change(lemma: str, form: str) -> Change:
    same = next(
        (n for n, (a, b) in enumerate(zip(lemma, form, strict=False)) if a != b),
        min(len(lemma), len(form)),
    )
    return lemma[same:], form[same:]
