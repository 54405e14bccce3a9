"""Alias in the replay format."""

from typing import Any

import msgspec

from aliasgame.rules.classic.actions import ACTIONS, Action
from aliasgame.rules.classic.game import Game
from aliasgame.rules.classic.house_rules import HouseRules

_DEFAULT = HouseRules()


class AliasSetup(msgspec.Struct, kw_only=True):
    """What the games that have Alias's turn share."""

    finish: int = _DEFAULT.finish
    turn_seconds: float = _DEFAULT.turn_seconds

    def actions(self) -> tuple[str, ...]:
        return ("choose", "ready", "correct", "skip", "mistake", "amend", "confirm")

    def read_action(self, do: str, line: dict[str, Any]) -> Action:
        if do == "amend" and line.get("to") != "correct":
            line = {**line, "team": None}
        action: Action = msgspec.convert(line, ACTIONS[do])
        return action

    def supplied(self, game: Game) -> Game:
        """The cards stay blank."""
        return game

    def describe(self, game: Game) -> dict[str, Any]:
        return {
            "phase": game.phase,
            "team": game.team,
            "explainer": game.explainer,
            "number": game.number,
            "positions": game.positions,
            "winners": game.winners,
        }


class ClassicSetup(AliasSetup, kw_only=True):
    teams: dict[str, list[str]]
    stealing: tuple[int, ...] | None = None

    def new_game(self) -> Game:
        rules = HouseRules(
            finish=self.finish, dark_spaces=self.stealing, turn_seconds=self.turn_seconds
        )
        return Game.new(self.teams, rules)
