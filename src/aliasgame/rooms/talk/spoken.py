"""What a microphone has heard: a clue, a guess, or something for the referee to flag."""

from difflib import SequenceMatcher

import msgspec

from aliasgame.protocol.internal import Say, Topic
from aliasgame.referee.speech import plain, without_winning_guess
from aliasgame.rooms.events import Played
from aliasgame.rooms.players import computers, rights
from aliasgame.rooms.room import Room
from aliasgame.rooms.talk import typed
from aliasgame.rules.refusal import Refused
from aliasgame.rules.talk import MAX_CLUE, SILENCE, Flag, ended_already

_AN_ECHO = 0.85
"""How like a computer's clue it must be. Its guess must be the same."""


def topic_of(room: Room, device: str, player: str) -> Topic | None:
    """What that player would be talking about now."""
    game = room.game
    if game is None or game.talk is None or room.pause or player not in room.seats(device):
        return None
    ((explainer, word),) = game.secrets().items()
    language, since = room.settings.language, room.timing.word_since
    if player == explainer:
        return Topic("clue" if computers.is_typed(room) else "flag", player, language, word, since)
    if not computers.is_typed(room):
        return None
    own = room.player(player).language if room.is_lesson else language
    return Topic("guess", player, own, word, since)


def heard(room: Room, device: str, said: Say) -> Played | None:
    """None if it comes to nothing."""
    topic, text = said.topic, _first(said.text, MAX_CLUE)
    rights.check_own_seat(room, device, topic.by)
    if topic.do == "flag":
        return _flagged(room, topic, text)
    if room.pause is not None:
        raise Refused("paused", "the game is paused")
    if topic != topic_of(room, device, topic.by):
        raise ended_already()
    played = Played(topic.do, {"by": topic.by, "text": text})
    if _is_an_echo(room, text) and topic.do == "clue":
        return None
    event = typed.refereed(room, device, played, is_spoken=True)
    is_right = event is not None and event.fields.get("correct")
    return event if is_right or not _is_an_echo(room, text) else None


def _flagged(room: Room, topic: Topic, text: str) -> Played | None:
    """A doubt about what may have been misheard isn't worth the table's time."""
    before = without_winning_guess(topic.language, topic.word, text)
    for part in dict.fromkeys([before, text]):
        if (ruling := typed.judged(room, topic.word, part, ())).verdict == "foul":
            flag = Flag(topic.by, text, topic.word, ruling, like_a_guess=part != before)
            return Played("flag", msgspec.to_builtins(flag))
    return None


def _is_an_echo(room: Room, text: str) -> bool:
    """A page stops its own ears while the computer speaks, but the next phone may speak too."""
    bots = {player.id for player in room.players if player.bot}
    return any(
        SequenceMatcher(None, plain(text), plain(line.text)).ratio()
        >= (_AN_ECHO if line.is_clue else 1)
        for line in (room.game_begun.talk or SILENCE).lines[-4:]
        if line.by in bots
    )


def _first(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most + 1].rpartition(" ")[0] or text[:most]
