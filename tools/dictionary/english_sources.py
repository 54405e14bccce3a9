"""Readers for SCOWL and WordNet, as Debian's scowl and wordnet-base install them."""

import re
import unicodedata
from collections import Counter, defaultdict
from dataclasses import dataclass
from pathlib import Path

SCOWL = Path("/usr/share/dict/scowl")
WORDNET = Path("/usr/share/wordnet")
PARTS = ("noun", "verb", "adj", "adv")
LETTERS = re.compile("[A-Za-z]+")


@dataclass(frozen=True)
class Sense:
    part: str
    capital: bool
    instance: bool  # one person, place or thing
    domains: frozenset[str]  # WordNet's usage labels, such as "obscenity"


def lines(path: Path) -> list[str]:
    if not path.exists():
        raise SystemExit(f"{path} is missing: apt-get install scowl wordnet-base")
    return path.read_text(encoding="utf-8").splitlines()


def scowl(*categories: str) -> dict[str, int]:
    """Each word's lowest level in any spelling: 10 is the commonest and 95 the most obscure."""
    levels: dict[str, int] = {}
    for category in categories:
        for path in sorted(SCOWL.glob(f"*-{category}.*")) or [SCOWL / category]:
            for line in lines(path):
                word = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", line))
                if LETTERS.fullmatch(word):
                    levels[word] = min(int(path.suffix[1:]), levels.get(word, 100))
    return levels


def wordnet_senses() -> dict[str, list[Sense]]:
    synsets = {}
    for part in PARTS:
        for line in lines(WORDNET / f"data.{part}"):
            if not line.startswith(" "):
                synsets[part, line[:8]] = line.partition(" | ")[0].split()
    senses = defaultdict(list)
    for (part, _), fields in synsets.items():
        end = 4 + 2 * int(fields[3], 16)
        pointers = [fields[end + 1 + 4 * i : end + 5 + 4 * i] for i in range(int(fields[end]))]
        for number, spelling in enumerate(fields[4:end:2], 1):
            word = spelling.partition("(")[0]
            if not LETTERS.fullmatch(word) or not word[1:].islower():
                continue
            targets = defaultdict(set)
            for symbol, offset, target_part, ends in pointers:
                # A pointer starts from the whole synset (0) or from one of its words.
                if target_part == "n" and int(ends[:2], 16) in (0, number):
                    targets[symbol].add(synsets["noun", offset][4])
            sense = Sense(part, word[0].isupper(), bool(targets["@i"]), frozenset(targets[";u"]))
            senses[word.lower()].append(sense)
    return dict(senses)


def wordnet_irregulars() -> dict[str, list[tuple[str, str]]]:
    """Each irregular form's (part of speech, base) pairs."""
    bases = defaultdict(list)
    for part in PARTS:
        for line in lines(WORDNET / f"{part}.exc"):
            form, *words = line.split()
            bases[form] += [(part, word) for word in words]
    return dict(bases)


def wordnet_tags() -> Counter[tuple[str, str]]:
    """How often each (word, part of speech) occurs in WordNet's sense-tagged texts."""
    parts = dict(zip("12345", (*PARTS, "adj"), strict=True))
    tags: Counter[tuple[str, str]] = Counter()
    for line in lines(WORDNET / "cntlist.rev"):
        key, _, count = line.split()
        word, _, rest = key.partition("%")
        tags[word, parts[rest[0]]] += int(count)
    return tags
