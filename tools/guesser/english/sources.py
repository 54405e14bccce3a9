"""The guesser's vocabulary, with each word's senses and relations."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from aliasgame.bots import knowledge
from aliasgame.bots.guessing.index import OWN
from aliasgame.referee.language import Commonness, language
from aliasgame.words.deck import deck
from tools.dictionary import english_sources as sources
from tools.guesser.senses import Sense, rows_of, senses_with_lists
from tools.guesser.senses import zipf as zipf_in

from .unfit import is_fit, is_fit_link, is_fit_word
from .wordnet import Synset, pointed, senses_by_word, synsets

RAREST, RAREST_NAME, RAREST_IN_PHRASE = 2.5, 3.4, 4.7
WRITTEN = ("clues.tsv", "descriptions.tsv")
OPPOSITE = re.compile(r"opposite of (?:an? |the |to )?([a-z]+)(?:$|[,;])")


def zipf(word: str) -> float:
    return zipf_in("en", word)


@cache
def vocabulary() -> dict[str, list[str]]:
    """Each word in its commonest spelling, with all its spellings in lower case."""
    english = language("en")
    tags = {word.replace("_", " ") for word, _ in sources.wordnet_tags()}
    adjectives = {word for (word, part), count in sources.wordnet_tags().items() if part == "adj"}
    shown = {word: word for word in map(str.lower, knowledge.lines_of("en", "descriptions.tsv"))}
    for word, ((_, first), *_) in senses_by_word().items():
        written = next(each for each in first.words if each.lower() == word)
        parts, entry = word.split(), english[word]
        if not word.replace(" ", "").isalpha() or len(word) < 3:
            continue
        if parts[1:]:
            is_common = word in tags or min(map(zipf, parts)) >= RAREST_IN_PHRASE
            is_plain = english.grammar.little.isdisjoint(parts)
            is_wanted = len(parts) == 2 and written.islower() and is_common and is_plain
        elif entry.lemmas:
            # An adjective such as "boring", but not every participle.
            is_wanted = word in adjectives and entry.zipf >= 3
        elif entry.commonness == Commonness.NAME:
            is_wanted = entry.zipf >= RAREST_NAME and written.istitle()
        else:
            is_wanted = entry.zipf >= RAREST and entry.commonness > Commonness.NAME
        if is_wanted:
            shown.setdefault(word, written if entry.commonness == Commonness.NAME else word)
    shown |= {card.word.lower(): card.word for card in deck("en").words}
    found: dict[str, list[str]] = {}
    for word, written in sorted(shown.items()):
        ways = sorted({word, *english[word].spellings}, key=lambda way: (-zipf(way), way))
        # "Tire" and "check" are other words too.
        is_plain = len({id(senses_by_word()[w][0][1]) for w in ways if w in senses_by_word()}) <= 1
        found[shown.get(ways[0], ways[0]) if is_plain else written] = ways if is_plain else [word]
    return {word: ways for word, ways in found.items() if all(map(is_fit_word, ways))}


@cache
def more_descriptions() -> dict[str, list[str]]:
    return {word: rest for word, *rest in rows_of("en", "descriptions.tsv")}


def fit_senses(word: str, commonest_spelling: str = "") -> list[tuple[int, Synset]]:
    """Of its first few, which are more for a commoner word."""
    frequency = zipf(commonest_spelling or word)
    most = 8 if frequency >= 4.4 else 4 if frequency >= 3.3 else 2
    return [sense for sense in senses_by_word().get(word, [])[:most] if is_fit(sense[1])]


def senses_of(ways: list[str]) -> list[Sense]:
    own = [text for way in ways for name in WRITTEN for text in knowledge.written("en", name, way)]
    own += (text for way in ways for text in more_descriptions().get(way, ()))
    listed = next((fit_senses(way, ways[0]) for way in ways if way in senses_by_word()), [])
    senses = [Sense(OWN, text) for text in dict.fromkeys(own)]
    return senses + [Sense(rank, synset.gloss) for rank, synset in listed]


@cache
def senses() -> dict[str, list[Sense]]:
    return {word: found for word, ways in vocabulary().items() if (found := senses_of(ways))}


def related(word: str) -> Iterator[str]:
    """The other words of its first fit sense, and the kinds of thing that that is."""
    for _, synset in fit_senses(word)[:1]:
        yield "|".join(_plain(word, _first_words(synset, "@", "@i")))
        yield "|".join(_plain(word, synset.words + _first_words(synset, "&")))


def opposites(words: dict[str, list[str]]) -> dict[str, list[str]]:
    found = defaultdict(list)
    for written, ways in words.items():
        word = ways[0]
        named = [
            m
            for sense in senses_with_lists("en").get(written, [])
            if sense.rank == OWN
            for m in OPPOSITE.findall(sense.text)
        ]
        for _, synset in senses_by_word().get(word, [])[:3]:
            if not is_fit(synset):
                continue
            own = [each.lower() for each in synset.words].index(word) + 1
            for symbol, offset, mark, ends in synset.pointers:
                if symbol == "!" and int(ends[:2], 16) == own:
                    named.append(
                        synsets()[mark.replace("s", "a") + offset].words[int(ends[2:], 16) - 1]
                    )
        for other in (other for other in named if is_fit_word(other)):
            found[word].append(other)
            found[other].append(word)
    # Those that are named more often are the plainer, and one mention beside several is a stray.
    return {
        word: sorted(
            {o for o in each if 2 * each.count(o) >= max(map(each.count, each))},
            key=lambda o: (-each.count(o), o),
        )
        for word, each in found.items()
    }


def write_relations() -> None:
    words, lines = vocabulary(), []
    opposite = opposites(words)
    for word in sorted(way for ways in words.values() for way in ways):
        kinds, synonyms = list(related(word)) or ("", "")
        lines.append("\t".join([word, kinds, synonyms, "|".join(opposite.get(word, ()))]).rstrip())
    header = "# Written by tools/guesser: a word, its kinds, its synonyms and its opposites.\n"
    text = header + "".join(f"{line}\n" for line in lines if "\t" in line)
    (knowledge.FOLDER / "en/relations.tsv").write_text(text, "utf-8")


def _first_words(synset: Synset, *symbols: str) -> list[str]:
    return [other.words[0] for other in pointed(synset, *symbols) if is_fit(other)]


def _plain(word: str, others: list[str]) -> list[str]:
    plain = {
        other
        for other in others
        if other.lower() != word and zipf(other) >= 3 and is_fit_link(word, other)
    }
    return sorted(plain, key=lambda other: (-zipf(other), other))[:2]
