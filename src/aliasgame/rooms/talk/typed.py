"""Typed play: puts each clue and guess to the referee, and hands the game its answer."""

from collections.abc import Sequence
from dataclasses import replace
from textwrap import wrap
from typing import get_args

import msgspec

from aliasgame.protocol.commands import Ask
from aliasgame.referee import Referee
from aliasgame.referee.answers import ways_to_say
from aliasgame.referee.lessons import translations_in
from aliasgame.referee.speech import is_among
from aliasgame.rooms import lesson
from aliasgame.rooms.apply import apply, read_action
from aliasgame.rooms.events import Played
from aliasgame.rooms.players import computers
from aliasgame.rooms.room import Room
from aliasgame.rules.refusal import Refused
from aliasgame.rules.ruling import Ruling, Verdict
from aliasgame.rules.talk import MAX_GUESS, Clue, Guess, no_word
from aliasgame.words.tidy import tidy

TYPED = ("clue", "guess")

# More than the fastest typist needs.
LINES_AT_ONCE, LINES_A_SECOND = 8, 1.0
QUESTIONS_AT_ONCE, QUESTIONS_A_SECOND = 20, 5.0


def refereed(room: Room, device: str, played: Played, is_spoken: bool = False) -> Played | None:
    """With the referee's answer in place of any that the player sent; None if nobody hears it."""
    if not computers.is_typed(room):
        raise Refused("not_typed", "this room plays aloud")
    said = read_action(room, played)
    assert isinstance(said, Clue | Guess)
    said = type(said)(said.by, tidy(said.text))
    # The rules refuse first, or the referee's answer could tell a guesser about the word.
    apply(room, Played(played.do, msgspec.to_builtins(said)), room.saved_at)
    word, free = _secret(room)
    if isinstance(said, Clue):
        ruling = judged(room, word, said.text, free)
        if ruling.verdict != "ok" and not (room.settings.strict or played.fields.get("anyway")):
            raise Refused("objection", ruling.reason, **msgspec.to_builtins(ruling))
        said = replace(said, ruling=ruling)
    else:
        said = (_guessed_aloud if is_spoken else _guessed)(room, word, said)
        if device in room.access.muted and not said.correct:
            return None
    return Played(played.do, msgspec.to_builtins(said)) if said.text else None


def answer(room: Room, device: str, question: Ask) -> Ruling:
    secrets = {} if room.game is None else room.game.secrets()
    explains = any(player in secrets for player in room.seats(device))
    if explains and computers.is_typed(room) and room.settings.strict:
        raise Refused("strict", "this table plays with no warnings")
    if question.word is not None:
        return judged(room, question.word, question.clue, ())
    if not explains or room.pause is not None:
        raise no_word()
    word, free = _secret(room)
    return judged(room, word, question.clue, free)


def _secret(room: Room) -> tuple[str, tuple[str, ...]]:
    """The word in play, and its parts that are free."""
    if room.game is None or room.game.talk is None:
        raise no_word()
    (word,) = room.game.secrets().values()
    return word, room.game.talk.free


def _guessed(room: Room, word: str, guess: Guess) -> Guess:
    cards, (language, answers) = Referee(room.settings.language), _answers(room, word, guess.by)
    referee = Referee(language)
    if any(referee.is_correct(answer, guess.text) for answer in answers):
        return replace(guess, correct=True)
    # In a lesson, the word itself is close but no translation.
    near = any(referee.is_near(a, guess.text) for a in answers) or cards.is_correct(
        word, guess.text
    )
    return replace(guess, near=near, frees=cards.freed_parts(word, [guess.text]))


def _guessed_aloud(room: Room, word: str, guess: Guess) -> Guess:
    """It may be longer than the feed has room for, and all of it counts."""
    language, answers = _answers(room, word, guess.by)
    parts = wrap(guess.text, MAX_GUESS)
    for answer in answers:
        if is_among(language, answer, guess.text):
            shown = next((part for part in parts if is_among(language, answer, part)), answer)
            return replace(guess, text=shown, correct=True)
    each_part = [_guessed(room, word, replace(guess, text=part)) for part in parts] or [guess]
    return max(each_part, key=lambda each: (len(each.frees), each.near))


def _answers(room: Room, word: str, player: str) -> tuple[str, Sequence[str]]:
    """The language that the player guesses in, and the right answers."""
    if room.is_lesson:
        language = room.player(player).language
        if meanings := [m for m in lesson.answers(room, word, language) if len(m) <= MAX_GUESS]:
            return language, meanings
    return room.settings.language, ways_to_say(word)


def judged(room: Room, word: str, clue: str, free: tuple[str, ...]) -> Ruling:
    language, foreign = room.settings.language, room.settings.house_rules.foreign_languages
    rulings = [Referee(language).judge(word, clue, free, foreign_languages=foreign)]
    if room.is_lesson:
        answers = {code: lesson.answers(room, word, code) for code in lesson.spoken_at(room)}
        rulings += translations_in(language, word, clue, answers)
    return max(rulings, key=lambda ruling: get_args(Verdict).index(ruling.verdict))
