"""The referee of one language."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain

from aliasgame.referee import general
from aliasgame.referee import guesses as guessing
from aliasgame.referee.card import Card
from aliasgame.referee.disguises import disguises
from aliasgame.referee.foreign import foreign_words
from aliasgame.referee.language import language as load
from aliasgame.referee.text import normalise
from aliasgame.rules.refusal import Refused
from aliasgame.rules.ruling import OK, Ruling
from aliasgame.rules.talk import MAX_GUESS, check_clue, check_guess
from aliasgame.words.deck import languages
from aliasgame.words.tidy import tidy

_TYPED_WORD = re.compile("\\w+(?:['\u2019]\\w+)*")


class Referee:
    """Each method raises `Refused` for a text that is too long, and answers any other."""

    def __init__(self, language: str = "en") -> None:
        if language not in languages():
            known = ", ".join(languages())
            raise ValueError(f"the referee doesn't know the language {language!r}; it has {known}")
        self._language = load(language)

    def __repr__(self) -> str:
        return f"Referee({self._language.code!r})"

    def judge(
        self, word: str, clue: str, guesses: Iterable[str] = (), *, foreign_languages: bool = False
    ) -> Ruling:
        """The first foul in the clue, or else the first doubt. `guesses` are those made so far."""
        check_clue(clue)
        doubt, card = OK, self._card(word, guesses)
        rulings = _objections(card, clue, foreign_languages)
        if stem := self._language.stem:
            by_stems = general.by_stems(card, stem, self._language.words(clue))
            rulings = chain(general.cautious(card, rulings), by_stems)
        for ruling in rulings:
            if ruling.verdict == "foul":
                return _as_typed(ruling, clue, word)
            doubt = ruling if doubt is OK else doubt
        return doubt if doubt is OK else _as_typed(doubt, clue, word)

    def is_correct(self, word: str, guess: str) -> bool:
        _check_word(word)
        check_guess(guess)
        return guessing.is_correct(self._language, word, guess)

    def is_near(self, word: str, guess: str) -> bool:
        """Whether a wrong guess is a relative of the word, or a misspelling of it."""
        return not self.is_correct(word, guess) and guessing.is_near(self._card(word), guess)

    def freed_parts(self, word: str, guesses: Iterable[str]) -> tuple[str, ...]:
        """The parts of the word that these guesses allow the explainer to use."""
        return self._card(word, guesses).free

    def _card(self, word: str, guesses: Iterable[str] = ()) -> Card:
        _check_word(word)
        guesses = [guesses] if isinstance(guesses, str) else list(guesses)
        for guess in guesses:
            check_guess(guess)
        return Card(self._language, tidy(word), guesses)


def _objections(card: Card, clue: str, foreign_languages: bool) -> Iterator[Ruling]:
    words = card.language.words(clue)
    # The whole of it, even when each of its parts is free or it has no letters.
    whole, within = " ".join(card.all_words), " ".join(words)
    if not whole:
        whole, within = normalise(card.written), " ".join(normalise(clue).split())
    if whole and f" {whole} " in f" {within} ":
        yield Ruling("foul", "word", whole, card.written)
    for other in guessing.other_names(card.language, card.written):
        if (said := " ".join(card.language.words(other))) and f" {said} " in f" {within} ":
            yield Ruling("foul", "word", said, card.written)
    uses = ((said, _is_grammar(card, words, at)) for at, said in enumerate(words))
    for said, is_grammar in dict.fromkeys(uses):
        yield from card.objections(said, is_grammar)
    yield from disguises(card, clue)
    if card.language.grammar.has_table and not foreign_languages:
        yield from foreign_words(card, words)


def _as_typed(ruling: Ruling, clue: str, word: str) -> Ruling:
    """The referee's own forms have no ß, ё or Ukrainian apostrophe, but players' words do."""
    typed = {normalise(each): each for each in _TYPED_WORD.findall(f"{word} {clue}".lower())}

    def restored(text: str) -> str:
        return " ".join(typed.get(each, each) for each in text.split(" "))

    return replace(ruling, said=restored(ruling.said), word=restored(ruling.word))


def _is_grammar(card: Card, words: list[str], at: int) -> bool:
    """Whether that word is a helper verb or a little word. "A can" and "tin can" are things."""
    grammar, said = card.language.grammar, words[at]
    if said not in grammar.helpers:
        return said in grammar.little and said not in grammar.particles and said not in card.words
    before = words[at - 1] if at else ""
    return before not in grammar.leading and (at + 1 < len(words) or before in grammar.little)


def _check_word(word: str) -> None:
    if len(word) > MAX_GUESS:
        raise Refused("long_card", f"a word can have at most {MAX_GUESS} characters", n=MAX_GUESS)
