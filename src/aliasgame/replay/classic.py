"""Alias in the replay format."""

from typing import Any

import msgspec

from aliasgame.rules.classic.actions import ACTIONS, Action
from aliasgame.rules.classic.game import Game
from aliasgame.rules.classic.house_rules import HouseRules

_DEFAULT = HouseRules()
_DOES = ("choose", "ready", "correct", "skip", "mistake", "amend", "confirm")


class _Table(msgspec.Struct):
    teams: dict[str, list[str]]
    finish: int = _DEFAULT.finish
    stealing: tuple[int, ...] | None = None
    turn_seconds: float = _DEFAULT.turn_seconds


class _ByPlayer(msgspec.Struct):
    """A replay has no host, so `by` can't be null."""

    by: str


def set_table(line: dict[str, Any]) -> Game:
    table = msgspec.convert(line, _Table)
    rules = HouseRules(
        finish=table.finish, dark_spaces=table.stealing, turn_seconds=table.turn_seconds
    )
    return Game.new(table.teams, rules)


def read_action(do: str, line: dict[str, Any]) -> Action:
    if do not in _DOES:
        raise ValueError(f"Alias has no action {do!r}; it has {', '.join(_DOES)} and wait")
    msgspec.convert(line, _ByPlayer)
    if do == "amend" and line.get("to") != "correct":
        line = {**line, "team": None}
    action: Action = msgspec.convert(line, ACTIONS[do])
    return action


def describe(game: Game) -> dict[str, Any]:
    return {
        "phase": game.phase,
        "team": game.team,
        "explainer": game.explainer,
        "number": game.number,
        "positions": game.positions,
        "winners": game.winners,
    }
