"""The referee's English words: how well known each is, its lemmas, bases and other spellings."""

import json
import re
from collections import defaultdict
from importlib.resources import files

from wordfreq import top_n_list, zipf_frequency

from aliasgame.referee.derivations import DOUBTFUL
from aliasgame.referee.language import FOLDER, Commonness, WordFacts, read_families
from tools.dictionary import english_sources as sources
from tools.dictionary.english_inflections import analyse

from .english_spellings import spellings

ORDINARY_LEVEL, RAREST_LEVEL = 60, 70
LEAST_SEEN = 2.3
NUMBERS = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
fifteen sixteen seventeen eighteen nineteen twenty"""
TENS = "thirty forty fifty sixty seventy eighty ninety hundred"


def zipf(word: str) -> float:
    return zipf_frequency(word, "en")


def standings() -> dict[str, Commonness]:
    seen = (w for w in top_n_list("en", 100_000) if w.isascii() and w.isalpha())
    found = {word: Commonness.SEEN for word in seen if zipf(word) >= LEAST_SEEN}
    names = sources.scowl("upper", "proper-names", "abbreviations")
    found |= {
        word.lower(): Commonness.NAME for word, level in names.items() if level <= RAREST_LEVEL
    }
    for word, senses in sources.wordnet_senses().items():
        is_name = all(sense.capital for sense in senses)
        found[word] = Commonness.NAME if is_name else Commonness.RARE
    for word, level in sources.scowl("words").items():
        if word.islower() and level <= RAREST_LEVEL:
            found[word] = Commonness.ORDINARY if level <= ORDINARY_LEVEL else Commonness.RARE
    return found


def lemmas(known: dict[str, Commonness]) -> dict[str, list[str]]:
    parts = {w: {sense.part for sense in senses} for w, senses in sources.wordnet_senses().items()}
    bases = (
        (w, parts.get(w, set())) for w, commonness in known.items() if commonness > Commonness.SEEN
    )
    readings = defaultdict(list, analyse(bases, known))
    for form, found in sources.wordnet_irregulars().items():
        if form.isalpha():
            readings[form] += found
    table = {}
    for form, found in readings.items():
        words = sorted({base for _, base in found if base != form and base in known})
        likeliest = max(map(zipf, words), default=0)
        # "Does" is seldom more than one doe.
        is_far = {w: zipf(w) < likeliest and zipf(w) + 1 < zipf(form) for w in words}
        table[form] = [DOUBTFUL * is_far[word] + word for word in words]
    values = [*range(21), *range(30, 101, 10), 1000]
    names = f"{NUMBERS} {TENS} thousand".split()
    return table | {str(value): [name] for value, name in zip(values, names, strict=True)}


def wordnet_bases() -> dict[str, set[str]]:
    """The shorter words that WordNet derives each word from."""
    synsets = {}
    for part, mark in zip(sources.PARTS, "nvar", strict=True):
        for line in sources.lines(sources.WORDNET / f"data.{part}"):
            if not line.startswith(" "):
                synsets[mark, line[:8]] = line.partition(" | ")[0].split()

    def word_at(fields: list[str], number: int) -> str:
        return fields[2 + 2 * number].partition("(")[0].lower()

    bases = defaultdict(set)
    for fields in synsets.values():
        end = 4 + 2 * int(fields[3], 16)
        for at in range(end + 1, end + 1 + 4 * int(fields[end]), 4):
            symbol, offset, mark, ends = fields[at : at + 4]
            if symbol in "+\\" and ends != "0000":
                word = word_at(fields, int(ends[:2], 16))
                base = word_at(synsets[mark.replace("s", "a"), offset], int(ends[2:], 16))
                is_alike = word.startswith(base[:-1][:4])
                if word.isalpha() and base.isalpha() and len(base) < len(word) and is_alike:
                    bases[word].add(base)
    return bases


def wiktionary_bases() -> dict[str, list[str]]:
    """The English words that the Etymological Wordnet derives each word from, in order."""
    origins = json.loads((files("ety") / "data/etymologies.json").read_text("utf-8"))["eng"]
    bases = {}
    for word, parents in origins.items():
        found = [base for each in parents for base, code in each.items() if code == "eng"]
        found = [b for b in found if re.fullmatch("[a-z]{3,}", b) and b[:-1] in word and b != word]
        bases[word] = sorted(found, key=lambda base: word.index(base[:-1]))
    return bases


def entries() -> dict[str, WordFacts]:
    known = standings()
    families = read_families(FOLDER / "en" / "families.txt")
    known |= {word: Commonness.NAME for word in families if known.get(word, 0) < Commonness.NAME}
    forms, others = lemmas(known), spellings(known)
    from_wordnet, from_wiktionary = wordnet_bases(), wiktionary_bases()
    table = {}
    for word in known.keys() | forms.keys() | others.keys():
        bases = [base for base in from_wiktionary.get(word, ()) if base in known]
        bases = bases or sorted(from_wordnet.get(word, ()), key=lambda b: (-zipf(b), b))[:1]
        own = forms.get(word, [])
        if word in families:
            # The second reading has been through every word that looks like a form.
            own = [
                form
                for form in own
                if form.lstrip(DOUBTFUL) in families[word].replace(DOUBTFUL, "").split()
            ]
        table[word] = WordFacts(
            commonness=known.get(word, Commonness.RARE),
            zipf=zipf(word),
            lemmas=tuple(own),
            bases=() if word in families or forms.get(word) else tuple(bases),
            spellings=tuple(sorted(others.get(word, ()))),
        )
    return table
