"""Writes the lists by which the guesser tells a clue about a group, and what not to answer it."""

from aliasgame.bots import knowledge
from tools.dictionary.lexicon import labels

from .sources import zipf
from .unfit import listed
from .wordnet import named, pointed, senses_by_word, with_kinds

AS_LISTED = (
    "people",
    "traits",
    "fillers",
    "rude",
    "faults",
    "insults",
    "nicknames",
    "innuendoes",
    "orientations",
)
PEOPLES = ("inhabitant.n.1", "native.n.1", "african.n.1", "amerindian.n.1", "religious_person.n.1")
PLACES = ("country.n.2", "national_capital.n.1", "continent.n.1")
RAREST = 2.5


def groups() -> set[str]:
    """Peoples, faiths and countries, and the adjectives made from their names."""
    kinds = list(with_kinds(map(named, PEOPLES)))
    places = [place for kind in with_kinds(map(named, PLACES)) for place in pointed(kind, "~i")]
    keys = {synset.key for synset in kinds + places}
    found = set()
    for word, senses in senses_by_word().items():
        # A word that is also an ordinary one, such as "pole", mostly means that.
        is_name = all(word not in synset.words for _, synset in senses)
        is_group = any(
            each.key in keys for _, synset in senses for each in (synset, *pointed(synset, "\\"))
        )
        if is_name and is_group and word.isalpha() and len(word) > 2 and zipf(word) >= RAREST:
            found.add(word)
    return found.union(listed("groups")).difference(listed("not_groups"))


def kinds_of(name: str, first: int = 1) -> set[str]:
    """The common words that are a kind of it, in one of their `first` senses as a noun."""
    keys, found = {synset.key for synset in with_kinds([named(name)])}, set()
    for word, senses in senses_by_word().items():
        for noun in [synset for _, synset in senses if synset.key[0] == "n"][:first]:
            if noun.key in keys and word in noun.words and word.isalpha():
                found.add(word)
    return {word for word in found if zipf(word) >= RAREST}


def roles() -> set[str]:
    """Such as "teacher". No adjectives, since "black" or "native" often means no person."""
    return {
        word
        for word in kinds_of("person.n.1")
        if all(synset.key[0] != "a" for _, synset in senses_by_word()[word])
        and senses_by_word()[word][0][1].key[0] == "n"
    }


def text() -> str:
    lists = {name: set(listed(name)) for name in AS_LISTED}
    lists |= {"groups": groups(), "roles": roles()}
    # WordNet's first tiger is a fierce person.
    lists["animals"] = kinds_of("animal.n.1", 2) - kinds_of("hominid.n.1", 2)
    lists["animals"] -= lists["people"].union(listed("not_animals"))
    lists["unheard"] = labels("en", "obscene").union(listed("unheard"))
    lines = ["\t".join([name, *sorted(words)]).replace("_", " ") for name, words in lists.items()]
    return "\n".join(["# Written by tools/guesser: a list's name, and its words.", *lines, ""])


def write() -> None:
    (knowledge.FOLDER / "en/sensitive.tsv").write_text(text(), "utf-8")
