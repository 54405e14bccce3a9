"""The Hat in the replay format."""

from typing import Annotated, Any

import msgspec

from aliasgame.rules.fishbowl.actions import ACTIONS, Action
from aliasgame.rules.fishbowl.game import Game
from aliasgame.rules.fishbowl.house_rules import ROUND_KINDS, HouseRules

_DEFAULT = HouseRules()
_MOST_WORDS = 100_000


class HatSetup(msgspec.Struct, kw_only=True):
    teams: dict[str, list[str]]
    words: Annotated[int, msgspec.Meta(ge=1, le=_MOST_WORDS)]
    rounds: Annotated[int, msgspec.Meta(ge=1, le=len(ROUND_KINDS))] = len(_DEFAULT.rounds)
    turn_seconds: float = _DEFAULT.turn_seconds

    def actions(self) -> tuple[str, ...]:
        return ("ready", "correct", "skip", "mistake", "amend", "confirm")

    def new_game(self) -> Game:
        rules = HouseRules(rounds=ROUND_KINDS[: self.rounds], turn_seconds=self.turn_seconds)
        return Game.new(self.teams, rules).fill([str(n) for n in range(1, self.words + 1)])

    def read_action(self, do: str, line: dict[str, Any]) -> Action:
        action: Action = msgspec.convert(line, ACTIONS[do])
        return action

    def supplied(self, game: Game) -> Game:
        """The words are only numbers, so it makes no difference which is drawn."""
        return game.deal(game.drawable[0]) if game.needs else game

    def describe(self, game: Game) -> dict[str, Any]:
        return {
            "phase": game.phase,
            "team": None if game.is_over else game.turn.team,
            "explainer": game.explainer,
            "round": game.round,
            "left": len(game.remaining),
            "points": game.positions,
            "winners": game.winners,
        }
