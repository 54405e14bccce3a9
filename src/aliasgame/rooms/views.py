"""What each device may see of a room."""

from functools import cached_property
from operator import attrgetter
from typing import Any

import msgspec
from msgspec import UNSET, Raw

from aliasgame.protocol.views import ListView, PauseView, PlayerView, RoomView, Update, You
from aliasgame.rooms import computers
from aliasgame.rooms.lesson import meanings_at
from aliasgame.rooms.own_words import check_enough
from aliasgame.rooms.pool import pool_of
from aliasgame.rooms.room import Room
from aliasgame.rules.refusal import Refused
from aliasgame.words.deck import themes_of
from aliasgame.words.dice import dice

_SHOWN_IN_PLAY = attrgetter(
    "players", "settings", "host", "muted", "is_locked", "own", "hat", "only", "shuffles"
)


class Views:
    """One moment of a room. The parts that everyone shares are encoded once, when first needed."""

    def __init__(
        self, code: str, room: Room, present: frozenset[str], before: "Views | None" = None
    ) -> None:
        self._code = code
        self._room = room
        self._present = present
        self._is_typed, self._haste = computers.is_typed(room), computers.haste(room)
        # Most moves leave the lobby's part as it was.
        self._lobby = (present, None if room.is_playing else room.seq, *_SHOWN_IN_PLAY(room))
        self._encoded: Raw | None = None
        if before is not None and before._lobby == self._lobby:
            self._encoded = before._encoded

    @property
    def room(self) -> Any:
        """A `RoomView`, already encoded."""
        if self._encoded is None:
            self._encoded = Raw(msgspec.json.encode(self._room_view()))
        return self._encoded

    def _room_view(self) -> RoomView:
        room, settings, own = self._room, self._room.settings, self._room.own
        # Of the seats on the host's device, the one that came first is the host's own.
        host = next((p for p in room.by_arrival() if p.device == room.host), None)
        players = tuple(
            PlayerView(
                p.id,
                p.name,
                p.team,
                p.bot is None and p.device not in self._present,
                p is host,
                p.device in room.muted,
                p.language,
                len(room.hat.get(p.id, ())),
                p.bot,
            )
            for p in room.players
        )
        return RoomView(
            code=self._code,
            players=players,
            settings=settings,
            themes=themes_of(settings.language),
            words_in_play=pool_of(room).size,
            own_list=ListView(own.name, len(own.words), len(own.meanings)) if own.words else None,
            shuffles=room.shuffles,
            learnt=0 if room.is_playing else len(room.lesson),
            missed=0 if room.is_playing else len(room.missed),
            alphabet=dice(settings.language).alphabet,
            unready=_unready(room),
            locked=room.is_locked,
        )

    @cached_property
    def _game(self) -> Raw:
        game = self._room.game
        return Raw(msgspec.json.encode(game and game.view()))

    @cached_property
    def _meanings(self) -> Raw:
        room = self._room
        ended = room.game.outcomes() if room.game is not None and room.is_lesson else {}
        plainest = {
            word: {language: found[0] for language, found in meanings_at(room, word).items()}
            for word in ended
        }
        return Raw(msgspec.json.encode(plainest))

    def update(self, device: str | None, now: float, with_room: bool = True) -> Update:
        """A device of None is a spectator."""
        room, pause = self._room, self._room.pause
        return Update(
            seq=room.seq,
            moment=room.moment,
            now=room.clock(now),
            pause=None if pause is None else PauseView(pause.by, pause.cause),
            game=self._game,
            typed=self._is_typed,
            haste=self._haste,
            meanings=self._meanings,
            you=_you(room, device),
            room=self.room if with_room else UNSET,
        )


def _you(room: Room, device: str | None) -> You:
    seats, game = room.seats(device), room.game
    secrets = game.secrets() if game is not None and room.pause is None else {}
    own = {player: secrets[player] for player in seats if player in secrets}
    word = next(iter(own.values()), None)
    return You(
        players=seats,
        host=device == room.host,
        secrets=own,
        talk=game.talk if word and game is not None else None,
        peek=meanings_at(room, word) if word and room.is_lesson else {},
        hat={player: room.hat[player] for player in seats if player in room.hat and game is None},
    )


def _unready(room: Room) -> str | None:
    if not room.is_playing:
        try:
            room.new_game()
            check_enough(room)
            computers.check_language(room)
        except Refused as refusal:
            return refusal.code
    return None
