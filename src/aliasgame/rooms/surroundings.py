"""What all the rooms of a server share."""

from dataclasses import dataclass, field
from pathlib import Path
from random import Random, SystemRandom

from aliasgame.rooms.clock import Clock, steady_clock
from aliasgame.rooms.limits import Limits
from aliasgame.storage.store import Store


@dataclass(frozen=True)
class Surroundings:
    store: Store
    clock: Clock = field(default_factory=steady_clock)
    random: Random = field(default_factory=SystemRandom)
    packs: Path | None = None
    """The folder whose word lists are offered to every host."""
    limits: Limits = field(default_factory=Limits)
