"""English: SCOWL says what is a word, WordNet what kind, and the labels in en/ settle the rest."""

import re
from functools import partial

from wordfreq import zipf_frequency

from . import english_inflections as inflections
from . import english_sources as sources
from .lexicon import Lexicon, label_lines, labels

ORDINARY_LEVEL = 70  # above it, SCOWL holds word-game and crossword rarities
ATTESTED_LEVEL = 80  # enough for a word that WordNet has too, and for an inflection
NAME_ZIPF = 2.5  # a rarer name is not well known
FAMOUS_ZIPF = 3.0  # enough for a name from the highest levels of SCOWL
RARE_ZIPF = 1.5
INFLECTED_ENDING = re.compile("(?!un).*([^sui]s|ed|ing|est|ae)")
OBSCENE = {"obscenity", "ethnic_slur"}

zipf = partial(zipf_frequency, lang="en")
label = partial(labels, "en")


class English:
    def __init__(self) -> None:
        self.levels = sources.scowl("words")
        self.capitals = {
            word.lower(): level
            for word, level in sources.scowl("upper", "proper-names").items()
            if word[1:].islower()
        }
        self.senses = sources.wordnet_senses()
        self.tags = sources.wordnet_tags()
        self.excluded = label("excluded")
        self.marked = {mark: label(mark) for mark in ("name", "slang", "regional", "offensive")}
        for mark in ("slang", "offensive"):
            self.marked[mark] |= label("obscene")
        self.headwords = label("headwords") | label("ordinary") | self.marked["regional"]
        self.spellings = self.find_spellings()
        self.readings = self.find_readings()

    def plain_senses(self, word: str) -> list[sources.Sense]:
        return [sense for sense in self.senses.get(word, []) if not sense.capital]

    def parts(self, word: str) -> set[str]:
        return {sense.part for sense in self.plain_senses(word)}

    def find_spellings(self) -> set[str]:
        """Everything that is not only a name, inflected or not."""
        found = {
            word
            for word, level in self.levels.items()
            if word.islower() and level <= (ATTESTED_LEVEL if self.parts(word) else ORDINARY_LEVEL)
        }
        found |= self.headwords | self.marked["slang"] | self.marked["offensive"]
        return found - self.excluded - self.marked["name"]

    def find_readings(self) -> dict[str, list[tuple[str, str]]]:
        """The (part of speech, base) pairs of every spelling that could be an inflection."""
        known = self.spellings | {w for w, level in self.levels.items() if level <= ATTESTED_LEVEL}
        # SCOWL has no plurals for the words added here, or has them only with a capital.
        for word in label("ordinary") | self.marked["slang"] | self.marked["offensive"]:
            known |= {form for form in inflections.with_s(word) if zipf(form) >= RARE_ZIPF}
        known -= self.excluded
        # A name can still have a rare verb's forms: "harried", "sallied".
        bases = self.spellings | (self.marked["name"] & self.levels.keys())
        readings = inflections.analyse(((base, self.parts(base)) for base in sorted(bases)), known)
        for form, pairs in sources.wordnet_irregulars().items():
            if form in known:
                pairs = [(part, base) for part, base in pairs if base in bases and base != form]
                readings[form] = pairs + readings.get(form, [])
        readings |= {form: [("", base)] for form, base in label_lines("en", "inflected")}
        return {form: pairs for form, pairs in readings.items() if pairs}

    def is_headword(self, word: str) -> bool:
        # WordNet enters most participles and gerunds, so being in it proves nothing.
        return word in self.headwords or word not in self.readings

    def is_stray(self, word: str) -> bool:
        """A rare inflection that SCOWL lists without its base, such as "abamps"."""
        return (
            bool(INFLECTED_ENDING.fullmatch(word))
            and zipf(word) < RARE_ZIPF
            and not (self.parts(word) or word in self.headwords)
            and not any(word in words for words in self.marked.values())
        )

    def base(self, form: str) -> str:
        """The likeliest dictionary form: "leaves" is more often "leave" than "leaf"."""

        def likelihood(reading: tuple[str, str]) -> tuple[bool, bool, int, float, str]:
            part, base = reading
            tags = self.tags[base, part]
            return self.is_headword(base), part in self.parts(base), tags, zipf(base), base

        _, base = max(self.readings[form], key=likelihood)
        return base if self.is_headword(base) else self.base(base)

    def names(self) -> set[str]:
        listed = {
            word
            for word, level in self.capitals.items()
            if level <= ORDINARY_LEVEL or zipf(word) >= FAMOUS_ZIPF
        }
        listed |= {word for word, senses in self.senses.items() if any(s.instance for s in senses)}
        listed -= self.spellings | self.readings.keys() | self.excluded
        return {word for word in listed if zipf(word) >= NAME_ZIPF} | self.marked["name"]

    def marks(self, word: str) -> set[str]:
        marks = {mark for mark, words in self.marked.items() if word in words}
        obscene = [bool(sense.domains & OBSCENE) for sense in self.plain_senses(word)]
        # One such sense is not enough: WordNet would have "bull" and "spade" as offensive.
        if obscene and all(obscene):
            marks |= {"slang", "offensive"}
        return marks


def compile_lexicon() -> Lexicon:
    english = English()
    words = {
        word: english.marks(word)
        for word in english.spellings
        if english.is_headword(word) and not english.is_stray(word)
    }
    for name in english.names():
        words[name] = {"name", "offensive"} if name in english.marked["offensive"] else {"name"}
    forms = {form: english.base(form) for form in english.readings if form not in words}
    forms = {form: base for form, base in forms.items() if base in words}
    return Lexicon(words, forms, label("borrowed"), partial(zipf_frequency, lang="en"))
