"""What each device may see of a room."""

from collections.abc import Container
from functools import cached_property
from typing import Any

import msgspec
from msgspec import UNSET, Raw

from aliasgame.protocol.views import PauseView, PlayerView, RoomView, Update, You
from aliasgame.rooms.room import Room
from aliasgame.rules.refusal import Refused
from aliasgame.words.deck import deck
from aliasgame.words.dice import dice


class Views:
    """One moment of a room. The parts that everyone shares are encoded once, when first needed."""

    def __init__(self, code: str, room: Room, present: Container[str]) -> None:
        self._code = code
        self._room = room
        self._present = present

    @cached_property
    def room(self) -> Any:
        """A `RoomView`, already encoded."""
        room, settings = self._room, self._room.settings
        # Of the seats on the host's device, the one that came first is the host's own.
        host = next((p for p in room.by_arrival() if p.device == room.host), None)
        players = tuple(
            PlayerView(
                p.id,
                p.name,
                p.team,
                p.device not in self._present,
                p is host,
                p.device in room.muted,
            )
            for p in room.players
        )
        view = RoomView(
            code=self._code,
            players=players,
            settings=settings,
            themes=deck(settings.language).themes,
            words_in_play=len(settings.words),
            alphabet=dice(settings.language).alphabet,
            unready=_unready(room),
        )
        return Raw(msgspec.json.encode(view))

    @cached_property
    def _game(self) -> Raw:
        game = self._room.game
        return Raw(msgspec.json.encode(game and game.view()))

    def update(self, device: str | None, now: float, with_room: bool = True) -> Update:
        """A device of None is a spectator."""
        room, pause = self._room, self._room.pause
        seats = room.seats(device)
        secrets = room.game.secrets() if room.game is not None and pause is None else {}
        own = {player: secrets[player] for player in seats if player in secrets}
        talk = room.game.talk if own and room.game is not None else None
        return Update(
            seq=room.seq,
            moment=room.moment,
            now=room.clock(now),
            pause=None if pause is None else PauseView(pause.by, pause.cause),
            game=self._game,
            you=You(seats, device == room.host, own, talk),
            room=self.room if with_room else UNSET,
        )


def _unready(room: Room) -> str | None:
    if not room.is_playing:
        try:
            room.new_game()
        except Refused as refusal:
            return refusal.code
    return None
