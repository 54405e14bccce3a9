"""Rebuild a language's Alias Dice dictionary: python -m tools.dictionary en

Run it from the repository root, after:

    apt-get install scowl wordnet-base
    pip install wordfreq==3.1.1

The shipped English files come from SCOWL 2020.12.07 and WordNet 3.0.
"""

import argparse
from collections.abc import Iterable
from pathlib import Path

from wordfreq import zipf_frequency

from . import english
from .lexicon import Lexicon

LANGUAGES = {"en": english.compile_lexicon}
OUTPUT = Path(__file__).parents[2] / "src/aliasgame/words/dictionaries"
LENGTHS = range(4, 9)
COMMON = 5000
MARKS = ("common", "name", "slang", "regional", "offensive")


def commonest(lexicon: Lexicon, language: str) -> set[str]:
    ranked = sorted(
        (-zipf_frequency(word, language), word)
        for word, marks in lexicon.words.items()
        if "name" not in marks and word not in lexicon.borrowed
    )
    return {word for _, word in ranked[:COMMON]}


def word_rows(lexicon: Lexicon, language: str) -> Iterable[tuple[str, ...]]:
    common = commonest(lexicon, language)
    for word, marks in lexicon.words.items():
        if word in common:
            marks = marks | {"common"}
        row = (word, f"{zipf_frequency(word, language):.2f}")
        yield (*row, ",".join(sorted(marks, key=MARKS.index))) if marks else row


def write(path: Path, header: tuple[str, ...], rows: Iterable[tuple[str, ...]]) -> None:
    playable = sorted(row for row in rows if len(row[0]) in LENGTHS)
    text = "".join("\t".join(row) + "\n" for row in [header, *playable])
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8", newline="\n")
    print(f"{path.name}: {len(playable):,} rows, {path.stat().st_size:,} bytes")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.dictionary")
    parser.add_argument("language", choices=sorted(LANGUAGES))
    language = parser.parse_args().language
    lexicon = LANGUAGES[language]()
    write(OUTPUT / language / "words.tsv", ("word", "zipf", "marks"), word_rows(lexicon, language))
    write(OUTPUT / language / "forms.tsv", ("form", "word"), lexicon.forms.items())


if __name__ == "__main__":
    main()
