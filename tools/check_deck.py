"""Check the English deck: exit 1 on hard errors, and print the doubtful words to read.

Needs the `hunspell` program with its en_GB and en_US dictionaries. Run it with
`pip install wordfreq PyStemmer && python tools/check_deck.py`.
"""

import re
import subprocess
import sys
import textwrap
import unicodedata
from collections import Counter, defaultdict
from pathlib import Path
from typing import NamedTuple

import Stemmer
from wordfreq import zipf_frequency

DECK = Path(__file__).resolve().parents[1] / "src/aliasgame/words/decks/en"
HEADER = "word\tkind\tlevel\tspellings"
KINDS = {"noun", "verb", "adjective", "person", "place", "colour"}
LEVELS = {"easy", "medium", "hard"}
TOTAL, MIN_EASY, MIN_PHRASES = 3200, 800, 100
RARE, RARE_FOR_EASY = 2.5, 3.0  # Zipf 3 is once in a million words.
# The stemmer alone leaves most derived words (baker, rainy, friendship) apart from their roots.
ENDINGS = """s es ed en er or ar ing y ey ie ly ry ery ary ory ness ship hood dom ful less ish ist
ism ian ician an n al ial ic ical ics ous ious ive ion ation ition ment ure age ance ence ant ent
ity ty th ess ine let ling ette et ee eer ier ize ise able ible ade ern ese"""


class Entry(NamedTuple):
    word: str
    kind: str
    level: str
    theme: str
    forms: tuple[str, ...]  # The word, then its other spellings.


def key(text: str) -> str:
    """Drop what a guess may differ in: case, spaces, punctuation and accents."""
    return "".join(c for c in unicodedata.normalize("NFKD", text.casefold()) if c.isalnum())


def read_deck(errors: list[str]) -> list[Entry]:
    entries = []
    for path in sorted(DECK.glob("*.tsv")):
        # Decoding the bytes keeps any CR in sight, where read_text would hide it.
        header, *lines = path.read_bytes().decode().removesuffix("\n").split("\n")
        if header != HEADER:
            errors.append(f"{path.name}: bad header")
        rows = [line.split("\t") for line in lines]
        if rows != sorted(rows, key=lambda row: row[0].casefold()):
            errors.append(f"{path.name}: not sorted")
        for number, row in enumerate(rows, 2):
            forms = (row[0], *(form for field in row[3:] for form in field.split("|")))
            tidy = all(key(form) and form == " ".join(form.split()) for form in forms)
            if tidy and len(row) in (3, 4) and row[1] in KINDS and row[2] in LEVELS:
                entries.append(Entry(row[0], row[1], row[2], path.stem, forms))
            else:
                errors.append(f"{path.name}:{number}: bad fields {row}")
    return entries


def duplicates(entries: list[Entry]) -> list[str]:
    places = defaultdict(list)
    for entry in entries:
        for form in entry.forms:
            places[key(form)].append(f"{form} ({entry.theme})")
    return ["duplicate: " + ", ".join(found) for found in places.values() if len(found) > 1]


def unknown_spellings(entries: list[Entry]) -> list[str]:
    forms = [form for entry in entries for form in entry.forms]
    command = ["hunspell", "-i", "utf-8", "-d", "en_GB,en_US", "-L"]  # -L echoes the bad lines.
    text = "\n".join(forms) + "\n"
    return subprocess.check_output(command, input=text, encoding="utf-8").splitlines()


def rare(entries: list[Entry], limit: float) -> list[str]:
    # A phrase is scored from its parts, so this cannot tell whether it is a fixed expression.
    scores = [(max(zipf_frequency(form, "en") for form in e.forms), e.word) for e in entries]
    return [f"{word} {score:.1f}" for score, word in sorted(scores) if score < limit]


def ending_pairs(entries: list[Entry]) -> list[str]:
    stemmer = Stemmer.Stemmer("english")
    families = defaultdict(set)
    for entry in entries:
        word = key(entry.word)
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


def main() -> int:
    errors: list[str] = []
    entries = read_deck(errors)
    errors += duplicates(entries)
    easy = [entry for entry in entries if entry.level == "easy"]
    phrases = sum(e.word.count(" ") == 1 for e in entries if e.kind not in ("person", "place"))
    if len(entries) != TOTAL:
        errors.append(f"{len(entries)} words, not {TOTAL}")
    if len(easy) < MIN_EASY:
        errors.append(f"{len(easy)} easy words, fewer than {MIN_EASY}")
    if phrases < MIN_PHRASES:
        errors.append(f"{phrases} two-word phrases, fewer than {MIN_PHRASES}")

    print(f"{len(entries)} words; {phrases} two-word phrases, not counting people and places")
    for field in ("kind", "level", "theme"):
        counts = Counter(getattr(entry, field) for entry in entries)
        show(f"By {field}", [f"{name} {count}" for name, count in counts.most_common()])
    show("Longer than two words", [e.word for e in entries if e.word.count(" ") > 1])
    show("Unknown to hunspell", unknown_spellings(entries))
    show(f"Zipf frequency under {RARE}", rare(entries, RARE))
    show(f"Easy, with Zipf frequency under {RARE_FOR_EASY}", rare(easy, RARE_FOR_EASY))
    show("May differ only by an ending", ending_pairs(entries))
    for error in errors:
        print(f"error: {error}", file=sys.stderr)
    return 1 if errors else 0


if __name__ == "__main__":
    sys.exit(main())
