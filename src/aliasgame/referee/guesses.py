"""Whether a typed guess is exactly the word."""

from itertools import islice, product

from aliasgame.referee.card import Card
from aliasgame.referee.language import Commonness, Language
from aliasgame.referee.phrases import is_same_phrase
from aliasgame.referee.text import is_one_slip_apart, normalise, words_of
from aliasgame.words.deck import deck

_MOST_SPELLINGS = 64
_SHORTEST_MISSPELT = 4


def is_correct(language: Language, word: str, guess: str) -> bool:
    names = (word, *other_names(language, word))
    readings = (words for name in names for words in _readings(language, name))
    wanted = [s for words in readings for s in _spellings(language, words)]
    if not wanted:
        # A card of signs alone, such as an emoji.
        return normalise(word) == normalise(guess) != ""
    return is_same_phrase(language, word, guess) or any(
        "".join(typed) == "".join(words) or _lacks_only_accents(language, words, "".join(typed))
        for typed in _readings(language, guess)
        for words in wanted
    )


def other_names(language: Language, word: str) -> tuple[str, ...]:
    """Those that the deck accepts for a card, such as "Einstein" for "Albert Einstein"."""
    card = deck(language.code).by_word.get(word)
    return card.spellings[1:] if card else ()


def is_near(card: Card, guess: str) -> bool:
    """It is of the word's family, or a slip of the finger away."""
    bare = card.language.bare
    word, typed = bare(card.joined), bare("".join(words_of(normalise(guess))))
    if word == typed or (len(word) >= _SHORTEST_MISSPELT and is_one_slip_apart(word, typed)):
        return True
    return any(any(card.objections(said)) for said in card.language.words(guess))


def _readings(language: Language, text: str) -> list[list[str]]:
    """Its words, with and without a leading article."""
    normal, grammar = normalise(text), language.grammar
    found = []
    for each in dict.fromkeys([normal, normal.replace("&", f" {grammar.ampersand} ")]):
        if words := words_of(each):
            found.append(words)
        # The "a" of "A-list" is no article.
        if words[1:] and words[0] in grammar.leading and f"{words[0]}-{words[1]}" not in each:
            found.append(words[1:])
    return found


def _spellings(language: Language, words: list[str]) -> list[tuple[str, ...]]:
    respelt = language.grammar.respelt
    choices = (dict.fromkeys([word, respelt(word), *language[word].spellings]) for word in words)
    joined = [(other,) for other in language["".join(words)].spellings]
    return [*islice(product(*choices), _MOST_SPELLINGS), *joined]


def _lacks_only_accents(language: Language, words: tuple[str, ...], typed: str) -> bool:
    for word in words:
        given, typed = typed[: len(word)], typed[len(word) :]
        if given == word:
            continue
        # In a phrase, the other words settle which one was meant.
        is_another = not words[1:] and language[given].commonness == Commonness.ORDINARY
        if len(given) < len(word) or is_another:
            return False
        if any(g not in (w, language.bare(w)) for g, w in zip(given, word, strict=True)):
            return False
    return not typed
