"""Lists a deck's doubtful words, to be read through: `python -m tools.check_deck fi`.

It needs wordfreq, PyStemmer, and the dictionaries that spelling.py and bilingual.py name. What is
plainly wrong, such as a word that stands twice, is caught by tests/words/test_deck.py.
"""

import re
import sys
import textwrap
from collections import defaultdict
from collections.abc import Sequence

import Stemmer
from wordfreq import zipf_frequency

from aliasgame.referee.foreign import key_of
from aliasgame.words.deck import IDEAS, Word, deck
from tools.bilingual import compare
from tools.spelling import misspelt

RARE = 2.0  # Zipf 2 is once in ten million words.
# The stemmer alone leaves most derived words (baker, rainy, friendship) apart from their roots.
ENDINGS = """s es ed en er or ar ing y ey ie ly ry ery ary ory ness ship hood dom ful less ish ist
ism ian ician an n al ial ic ical ics ous ious ive ion ation ition ment ure age ance ence ant ent
ity ty th ess ine let ling ette et ee eer ier ize ise able ible ade ern ese"""


def ending_pairs(entries: Sequence[Word]) -> list[str]:
    stemmer = Stemmer.Stemmer("english")
    families = defaultdict(set)
    for entry in entries:
        word = key_of(entry.word)
        roots = {word, stemmer.stemWord(word)}
        for ending in ENDINGS.split():
            root = word.removesuffix(ending)
            if root != word and len(root) >= 3:
                # Undo the spelling changes of happi-ness, runn-er and bak-er.
                roots |= {root, re.sub("i$", "y", root), re.sub(r"(.)\1$", r"\1", root)}
                if ending[0] in "aeiouy":
                    roots.add(root + "e")
        for root in roots:
            families[root].add(entry.word)
    return sorted({"/".join(sorted(words)) for words in families.values() if len(words) > 1})


def show(title: str, items: list[str]) -> None:
    print(f"\n{title} ({len(items)})")
    print(textwrap.indent(textwrap.fill(", ".join(items), 98, break_on_hyphens=False), "  "))


def main(language: str) -> None:
    words = deck(language).words
    forms = [form for word in words for form in (*word.spellings, *word.synonyms)]
    show("Unknown to the spelling dictionary", sorted(misspelt(language, forms)))
    # A phrase is scored from its parts, so this can't tell whether it is a fixed expression.
    show("Rare", [w.word for w in words if zipf_frequency(w.word, language) < RARE])
    if language == IDEAS:
        show("May differ only by an ending", ending_pairs(words))
        return
    print("\nThe bilingual dictionaries disagree")
    for card, agrees, _, found in compare(language):
        if not agrees:
            print(f"  {card.idea} = {'|'.join([card.word, *card.synonyms])}: {found[:90]}")


if __name__ == "__main__":
    main(sys.argv[1])
