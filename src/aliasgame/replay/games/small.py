"""Together and Pairs in the replay format."""

from typing import Any

from aliasgame.replay.games.classic import AliasSetup
from aliasgame.rules.classic.actions import Action
from aliasgame.rules.classic.game import Game
from aliasgame.rules.classic.house_rules import HouseRules
from aliasgame.rules.small.pairs import Pairs
from aliasgame.rules.small.together import Together


class _SmallSetup(AliasSetup, kw_only=True):
    players: list[str]

    def actions(self) -> tuple[str, ...]:
        return tuple(do for do in super().actions() if do != "choose")

    def read_action(self, do: str, line: dict[str, Any]) -> Action:
        return super().read_action(do, {**line, "team": None})

    def describe(self, game: Game) -> dict[str, Any]:
        return {key: value for key, value in super().describe(game).items() if key != "team"}


class TogetherSetup(_SmallSetup, kw_only=True):
    turns: int = HouseRules().turns

    def new_game(self) -> Game:
        rules = HouseRules(finish=self.finish, turn_seconds=self.turn_seconds, turns=self.turns)
        return Together.new({"": self.players}, rules)


class PairsSetup(_SmallSetup, kw_only=True):
    def new_game(self) -> Game:
        rules = HouseRules(finish=self.finish, turn_seconds=self.turn_seconds)
        return Pairs.new({"": self.players}, rules)

    def describe(self, game: Game) -> dict[str, Any]:
        assert isinstance(game, Pairs)
        return super().describe(game) | {"partner": game.partner}
