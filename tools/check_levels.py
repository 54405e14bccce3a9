"""Checks the decks' learners' levels against word frequency: `python -m tools.check_levels`.

It needs wordfreq. For each language it prints the median frequency at each level, and then the
words whose frequency is far from their level's, for you to read through. A frequency is that of
the spelling in all its senses, so not every one of them is wrong.
"""

from statistics import correlation, median

from wordfreq import zipf_frequency

from aliasgame.words.deck import CEFR_LEVELS, deck, languages

_FAR = 1.5


def main() -> None:
    for code in languages():
        words = [each for each in deck(code).words if each.word.isalpha()]
        zipfs = [zipf_frequency(each.word, code) for each in words]
        medians = {
            level: median(z for each, z in zip(words, zipfs, strict=True) if each.cefr == level)
            for level in CEFR_LEVELS
        }
        agreement = correlation([CEFR_LEVELS.index(each.cefr) for each in words], zipfs)
        print(code, *(f"{level} {z:.1f}" for level, z in medians.items()), f"r = {agreement:.2f}")
        far = (w for w, z in zip(words, zipfs, strict=True) if abs(z - medians[w.cefr]) > _FAR)
        print("   ", ", ".join(f"{each.word} ({each.cefr})" for each in far))


if __name__ == "__main__":
    main()
