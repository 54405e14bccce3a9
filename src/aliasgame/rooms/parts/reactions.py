"""The latest reactions that players have sent to the shared screen."""

from msgspec import Struct

from aliasgame.protocol.settings import Reaction
from aliasgame.protocol.views import ReactionView

_KEPT = 12
# In seconds.
_BETWEEN, _SHOWN = 1.5, 3.0


class Reactions(Struct, frozen=True):
    latest: tuple[tuple[float, ReactionView], ...] = ()
    """Each with its time."""

    def after(self, player: str, reaction: Reaction, at: float) -> "Reactions":
        number = self.latest[-1][1].number + 1 if self.latest else 1
        return Reactions((*self.latest[1 - _KEPT :], (at, ReactionView(number, player, reaction))))

    def allow(self, players: tuple[str, ...], at: float) -> bool:
        """Whether a device with these seats may send another, or it or the room has sent enough."""
        recent = [each.player for when, each in self.latest if at - when < _BETWEEN]
        return len(recent) < _KEPT and not set(players).intersection(recent)

    def shown(self, now: float) -> tuple[ReactionView, ...]:
        return tuple(each for when, each in self.latest if now - when < _SHOWN)
