"""The updates for one socket, each without what that socket already has."""

from functools import lru_cache
from typing import Any

import msgspec
from msgspec import UNSET
from msgspec.structs import replace

from aliasgame.protocol.patches import Change, changes
from aliasgame.protocol.views import Update
from aliasgame.rooms.views.updates import Views

# In typed play every guess makes an update, and the feed in it can grow to 26 KB.
_LONGEST_WHOLE = 3900

_encode = msgspec.json.Encoder().encode


class UpdateStream:
    __slots__ = ("_last_typed", "_room")

    def __init__(self) -> None:
        self._room: object = None
        self._last_typed: Update | None = None

    def next(self, views: Views, device: str | None, now: float) -> tuple[Update, bytes]:
        """The update, and the message that carries it."""
        room = views.encoded_room_view
        is_new, self._room = room is not self._room and room != self._room, room
        update = views.update(device, now, with_room=is_new)
        last, self._last_typed = self._last_typed, update if update.typed else None
        whole = _encode(update)
        if last is None or len(whole) <= _LONGEST_WHOLE:
            return update, whole
        patch = [
            *_game_changes(bytes(last.game), bytes(update.game)),
            *changes(_as_sent(last.you), _as_sent(update.you), "/you"),
        ]
        patched = _encode(replace(update, game=UNSET, you=UNSET, patch=patch))
        return update, min(whole, patched, key=len)


@lru_cache(maxsize=4)
def _game_changes(old: bytes, new: bytes) -> list[Change]:
    """A room's sockets mostly ask for the same, one after another."""
    return list(changes(msgspec.json.decode(old), msgspec.json.decode(new), "/game"))


def _as_sent(value: object) -> Any:
    return msgspec.json.decode(_encode(value))
