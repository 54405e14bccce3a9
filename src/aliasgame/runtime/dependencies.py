"""What all the rooms of a server share."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from random import Random, SystemRandom
from typing import NamedTuple

from aliasgame.policy.limits import Limits
from aliasgame.runtime.clock import Clock, steady_clock
from aliasgame.runtime.slow_work import SlowWork
from aliasgame.storage.store import Store


class PacksFolder(NamedTuple):
    """A folder of word lists."""

    folder: Path
    is_for_all: bool
    """Otherwise only the server's owner is offered them."""


@dataclass(frozen=True)
class Dependencies:
    store: Store
    slow_work: SlowWork
    clock: Clock = field(default_factory=steady_clock)
    random: Random = field(default_factory=SystemRandom)
    packs: PacksFolder | None = None
    limits: Limits = field(default_factory=Limits)
    stop_server: Callable[[], None] | None = None
    """Set where the owner has no terminal to stop it in."""
