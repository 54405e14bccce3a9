"""Typed play: puts each clue and guess to the referee, and hands the game its answer."""

from dataclasses import replace

import msgspec

from aliasgame.protocol.commands import Ask
from aliasgame.referee import Referee
from aliasgame.rooms.apply import apply, read_action
from aliasgame.rooms.events import Played
from aliasgame.rooms.room import Room
from aliasgame.rules.refusal import Refused
from aliasgame.rules.ruling import Ruling
from aliasgame.rules.talk import Clue, Guess, no_word
from aliasgame.words.tidy import tidy

TYPED = ("clue", "guess")

# More than the fastest typist needs.
LINES_AT_ONCE, LINES_A_SECOND = 8, 1.0
QUESTIONS_AT_ONCE, QUESTIONS_A_SECOND = 20, 5.0


def refereed(room: Room, device: str, played: Played) -> Played | None:
    """With the referee's answer in place of any that the player sent; None if nobody hears it."""
    if not room.settings.typed:
        raise Refused("not_typed", "this room plays aloud")
    said = read_action(room, played)
    assert isinstance(said, Clue | Guess)
    said = type(said)(said.by, tidy(said.text))
    # The rules refuse first, or the referee's answer could tell a guesser about the word.
    apply(room, Played(played.do, msgspec.to_builtins(said)), room.saved_at)
    word, free = _secret(room)
    referee = Referee(room.settings.language)
    if isinstance(said, Clue):
        ruling = _judged(room, word, said.text, free)
        if ruling.verdict != "ok" and not (room.settings.strict or played.fields.get("anyway")):
            raise Refused("objection", ruling.reason, **msgspec.to_builtins(ruling))
        said = replace(said, ruling=ruling)
    elif referee.is_correct(word, said.text):
        said = replace(said, correct=True)
    elif device in room.muted:
        return None
    else:
        frees = referee.freed_parts(word, [said.text])
        said = replace(said, near=referee.is_near(word, said.text), frees=frees)
    return Played(played.do, msgspec.to_builtins(said)) if said.text else None


def answer(room: Room, device: str, question: Ask) -> Ruling:
    secrets = {} if room.game is None else room.game.secrets()
    explains = any(player in secrets for player in room.seats(device))
    if explains and room.settings.typed and room.settings.strict:
        raise Refused("strict", "this table plays with no warnings")
    if question.word is not None:
        return _judged(room, question.word, question.clue, ())
    if not explains or room.pause is not None:
        raise no_word()
    word, free = _secret(room)
    return _judged(room, word, question.clue, free)


def _secret(room: Room) -> tuple[str, tuple[str, ...]]:
    """The word in play, and its parts that are free."""
    if room.game is None or room.game.talk is None:
        raise no_word()
    (word,) = room.game.secrets().values()
    return word, room.game.talk.free


def _judged(room: Room, word: str, clue: str, free: tuple[str, ...]) -> Ruling:
    foreign = room.settings.house_rules.foreign_languages
    return Referee(room.settings.language).judge(word, clue, free, foreign_languages=foreign)
