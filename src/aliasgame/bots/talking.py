"""Explaining and guessing one word, in either game."""

from collections.abc import Sequence
from typing import Any

from aliasgame.bots import explainer, memory
from aliasgame.bots.seat import Move, Seat
from aliasgame.referee.answers import answers_in
from aliasgame.rules.talk import MAX_GUESS, SILENCE, TalkLine
from aliasgame.words.deck import deck

# All in seconds.
_FIRST_CLUE, _AFTER_A_GUESS, _AFTER_SILENCE, _GIVING_UP = 2.5, 3.5, 9.0, 14.0
_A_LETTER = 0.1

_GUESSES_A_CLUE = 3


async def explain(seat: Seat[Any], word: str, is_lesson: bool = False) -> Move:
    talk = seat.you.talk or SILENCE
    lines = talk.lines
    given = [line.text for line in lines if line.is_clue]
    was_close = bool(lines) and lines[-1].near
    # In a lesson the second column is a translation, which is a mistake to say.
    definition = "" if is_lesson else seat.own_list.meanings.get(word, "")
    definition = definition or seat.remembered.get(word, "")

    def choose() -> list[str]:
        reactions = explainer.reactions(word, talk.free, was_close)
        return reactions + explainer.clues_for(word, definition)

    clues = [
        c for c in await seat.slow_work.run(choose) if c not in given and c not in seat.refused
    ]
    if not clues:
        return seat.after(_GIVING_UP if given else _FIRST_CLUE, "skip")
    wait = _FIRST_CLUE if not given else _AFTER_SILENCE if lines[-1].is_clue else _AFTER_A_GUESS
    return seat.after(wait, "clue", text=clues[0])


async def guess(
    seat: Seat[Any],
    lines: Sequence[TalkLine],
    letters: str | None = None,
    is_lesson: bool = False,
    is_remembered: bool = False,
) -> Move | None:
    """`is_remembered` says that the word is one of those that the seat remembers."""
    clues = [line for line in lines if line.is_clue]
    wrong = [line for line in lines if not line.is_clue]
    if not clues:
        return None
    tried = [w for w in wrong if w.by == seat.me.id and w.number > clues[-1].number]
    if len(tried) >= _GUESSES_A_CLUE:
        return None
    answers = await seat.slow_work.run(_answers, seat) if is_lesson else None
    said = [line.text for line in wrong]
    typed = {text.casefold() for text in said}
    among = {w for w, its in answers.items() if its.casefold() not in typed} if answers else None
    own, texts, found = None if letters else seat.own_list, [clue.text for clue in clues], []
    if is_remembered:
        words = {word.lower() for word in seat.remembered} - typed
        among, own = words if among is None else among & words, memory.as_list(seat.remembered)
        found = [word for word in memory.recalled(seat.remembered, texts) if word.lower() in among]
    found = found[:1] or await seat.guesser.guess(
        texts, top=2, letters=letters, wrong=said, own=own, among=among
    )
    if not found:
        return None
    word = found[-1] if seat.random.random() < seat.difficulty.slips else found[0]
    text = answers[word.lower()] if answers else word
    return seat.after(seat.difficulty.thinking + _A_LETTER * len(text), "guess", text=text)


def _answers(seat: Seat[Any]) -> dict[str, str]:
    """In a lesson: each English word that it can translate, in its own language."""
    own = deck(seat.me.language).by_idea
    answers = {
        way.lower(): own[card.word].word
        for card in deck("en").words
        for way in card.spellings
        if card.word in own
    }
    answers |= {
        word.lower(): answers.get(word.lower(), word)
        for word in (*seat.own_list.words, *seat.remembered)
    }
    return answers | {
        w.lower(): answers_in(m)[0][:MAX_GUESS] for w, m in seat.own_list.meanings.items()
    }
