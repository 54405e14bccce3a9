"""Each device's update. What they all share is made and encoded once, when first needed."""

from typing import Any

import msgspec
from msgspec import UNSET, Raw, Struct
from msgspec.structs import replace

from aliasgame.protocol.settings import Settings
from aliasgame.protocol.views import BotSpeed, PauseView, RoomView, Update
from aliasgame.rooms.lesson import meanings_at
from aliasgame.rooms.players import computers
from aliasgame.rooms.room import Room
from aliasgame.rooms.views.room_view import ServerFacts, depends_on, room_view, why_not_ready
from aliasgame.rooms.views.you import GameFacts, game_facts, you


class Views:
    """One moment of a room."""

    __slots__ = ("_encoded", "_facts", "_hidden", "_key", "_present", "_room", "_shared", "_typed")

    def __init__(
        self, facts: ServerFacts, room: Room, present: frozenset[str], before: "Views | None" = None
    ) -> None:
        """`before` is an earlier moment of the same room, whose work may be used again."""
        self._facts, self._room, self._present = facts, room, present
        self._hidden: Views | None = None
        self._shared: _Shared | None = None
        self._key = (facts, present, depends_on(room))
        same = before if before is not None and before._key == self._key else None
        self._encoded: Raw | None = None if same is None else same._encoded
        self._typed: RoomView | None = None if same is None else same._typed

    def shows(self, facts: ServerFacts, room: Room, present: frozenset[str]) -> bool:
        return room is self._room and facts == self._facts and present == self._present

    def shown_to(self, device: str | None, visit: int | None = None) -> "Views":
        """Those of the room that the device is playing in, or visiting."""
        return self

    def clock(self, now: float) -> float:
        return self._room.clock(now)

    @property
    def hidden(self) -> "Views":
        """For those whom a locked room doesn't know: its game's name, and nothing of its people."""
        if self._hidden is None:
            blank = Room(Settings(self._room.settings.game), seq=self._room.seq)
            facts = ServerFacts(self._facts.code, is_hidden=True)
            self._hidden = Views(facts, blank.with_access(is_locked=True), frozenset())
        return self._hidden

    @property
    def room_view(self) -> RoomView:
        if self._typed is None:
            self._typed = self.make_room_view()
        return self._typed

    @property
    def encoded_room_view(self) -> Any:
        if self._encoded is None:
            self._encoded = Raw(msgspec.json.encode(self._typed or self.make_room_view()))
        return self._encoded

    def make_room_view(self) -> RoomView:
        view = room_view(self._facts, self._room, self._present)
        return replace(view, unready=why_not_ready(self._room))

    def update(self, device: str | None, now: float, with_room: bool = True) -> Update:
        """A device of None is a spectator."""
        room, pause = self._room, self._room.timing.pause
        shared = self._shared = self._shared or _shared(room)
        own = you(room, device, shared.facts)
        reactions = room.reactions.shown(now) if room.reactions.latest and not own.players else ()
        return Update(
            seq=room.seq,
            moment=room.timing.moment,
            now=room.clock(now),
            pause=None if pause is None else PauseView(pause.by, pause.cause),
            game=shared.game,
            typed=shared.is_typed,
            bot_speed=shared.bot_speed,
            meanings=shared.meanings,
            you=own,
            last_round=shared.is_last_round,
            reactions=reactions or UNSET,
            room=self.encoded_room_view if with_room else UNSET,
        )


class _Shared(Struct):
    game: Raw
    meanings: Raw
    is_typed: bool
    bot_speed: BotSpeed | None
    is_last_round: bool
    facts: GameFacts


def _shared(room: Room) -> _Shared:
    game = room.game
    ended = game.outcomes() if game is not None and room.is_lesson else {}
    plainest = {
        word: {language: found[0] for language, found in meanings_at(room, word).items()}
        for word in ended
    }
    return _Shared(
        Raw(msgspec.json.encode(game and game.view())),
        Raw(msgspec.json.encode(plainest)),
        computers.is_typed(room),
        computers.bot_speed(room),
        room.is_last_round,
        game_facts(room),
    )
