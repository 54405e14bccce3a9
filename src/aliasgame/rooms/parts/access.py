"""Which devices run a room, and which may see it or speak in it."""

from msgspec import Struct


class Access(Struct, frozen=True):
    owner: str = ""
    """The device that is host whenever it is here."""
    host: str = ""
    """The owner, or a device that stands in while the owner is away."""
    opener: str = ""
    """The device that may delete the room. Only the room's key can give that to another."""
    is_locked: bool = False
    watchers: frozenset[str] = frozenset()
    """The devices with no seat that were here when it was locked."""
    unseated: tuple[str, ...] = ()
    """The latest devices to have lost a seat. Locking the room doesn't make watchers of them."""
    muted: frozenset[str] = frozenset()
    """Devices, so that taking a new seat doesn't undo it."""
