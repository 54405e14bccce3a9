"""Plays the lines: the table first, then one action a line."""

import io
from collections.abc import Iterator, Mapping
from typing import Any, Protocol

import msgspec

from aliasgame.replay.games.classic import ClassicSetup
from aliasgame.replay.games.dice import DiceSetup
from aliasgame.replay.games.fishbowl import HatSetup
from aliasgame.replay.games.small import PairsSetup, TogetherSetup
from aliasgame.replay.lines import Unreadable, objects
from aliasgame.rules.interface import Playable
from aliasgame.rules.refusal import Refused

# Further on, a float can no longer tell one second from the next.
LATEST = 10**15


class _Setup(Protocol):
    """A file's first line, which knows how its game is written."""

    def actions(self) -> tuple[str, ...]: ...

    def new_game(self) -> Playable: ...

    def read_action(self, do: str, line: dict[str, Any]) -> object: ...

    def supplied(self, game: Any) -> Playable:
        """The game, handed whatever it is waiting for."""

    def describe(self, game: Any) -> dict[str, Any]: ...


_SETUPS: Mapping[str, type[_Setup]] = {
    "classic": ClassicSetup,
    "dice": DiceSetup,
    "hat": HatSetup,
    "together": TogetherSetup,
    "pairs": PairsSetup,
}


class _Opening(msgspec.Struct):
    game: str


class _Step(msgspec.Struct):
    at: float
    do: str


class _ByPlayer(msgspec.Struct):
    """A replay has no host, so `by` can't be null."""

    by: str


def replay(file: io.BufferedReader) -> Iterator[dict[str, Any]]:
    """The outcome of each action. Raises `Unreadable` at the first line that can't be read."""
    lines = objects(file)
    first = next(lines, None)
    if first is None:
        raise Unreadable(1, "the file is empty; its first line must set the table")
    setup, game = _set_up(*first)
    now = 0.0
    for number, line in lines:
        try:
            step = msgspec.convert(line, _Step)
            if step.at < now:
                raise ValueError(f"time goes backwards, from {now:g} to {step.at:g}")
            if step.at > LATEST:
                raise ValueError(f"`at` can be at most {LATEST:,} seconds")
            action = _read_action(setup, step.do, line)
        except (ValueError, msgspec.ValidationError) as error:
            raise Unreadable(number, error) from None
        now = step.at
        game = setup.supplied(game.tick(now))
        outcome: dict[str, Any] = {"ok": True}
        if action is not None:
            try:
                game = setup.supplied(game.play(action, now))
            except Refused as refusal:
                outcome = {"ok": False, "error": str(refusal)}
        yield outcome | setup.describe(game)


def _set_up(number: int, line: dict[str, Any]) -> tuple[_Setup, Playable]:
    try:
        name = msgspec.convert(line, _Opening).game
        if name not in _SETUPS:
            raise ValueError(f"there is no game {name!r}; there are {', '.join(_SETUPS)}")
        setup = msgspec.convert(line, _SETUPS[name])
        return setup, setup.supplied(setup.new_game())
    except (ValueError, msgspec.ValidationError, Refused) as error:
        raise Unreadable(number, error) from None


def _read_action(setup: _Setup, do: str, line: dict[str, Any]) -> object:
    if do == "wait":
        return None
    if do not in setup.actions():
        raise ValueError(
            f"this game has no action {do!r}; it has {', '.join(setup.actions())} and wait"
        )
    msgspec.convert(line, _ByPlayer)
    return setup.read_action(do, line)
