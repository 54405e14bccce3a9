"""Alias Dice in the replay format."""

from typing import Annotated, Any

import msgspec

from aliasgame.rules.dice.actions import ACTIONS, Action
from aliasgame.rules.dice.game import Game
from aliasgame.rules.dice.house_rules import HouseRules
from aliasgame.rules.dice.word import DICE
from aliasgame.words.dice import dice
from aliasgame.words.dictionary import dictionary

_DEFAULT = HouseRules()
_LANGUAGE = "en"


class DiceSetup(msgspec.Struct):
    players: list[str]
    rolls: Annotated[list[str], msgspec.Meta(min_length=1)]
    finish: int = _DEFAULT.finish
    discs: list[str] | None = None

    def actions(self) -> tuple[str, ...]:
        return ("claim", "correct", "skip", "mistake")

    def new_game(self) -> Game:
        for roll in self.rolls:
            if len(roll) != DICE or not set(roll.lower()) <= set(dice(_LANGUAGE).alphabet):
                raise ValueError(f"a roll is {DICE} letters from a to z, not {roll!r}")
        lineup = {str(pawn): [player] for pawn, player in enumerate(self.players)}
        return Game.new(lineup, HouseRules(finish=self.finish, discs=bool(self.discs)))

    def read_action(self, do: str, line: dict[str, Any]) -> Action:
        if do == "claim":
            # Insisting is for rooms, where a table can decide.
            line = dictionary(_LANGUAGE).answering({**line, "insist": False})
        action: Action = msgspec.convert(line, ACTIONS[do])
        return action

    def supplied(self, game: Game) -> Game:
        if game.needs is None:
            return game
        index = game.round.number - 1
        disc = self.discs[index % len(self.discs)] if self.discs else None
        return game.roll(self.rolls[index % len(self.rolls)].lower(), disc)

    def describe(self, game: Game) -> dict[str, Any]:
        return {
            "phase": game.phase,
            "explainer": None if game.call is None else game.call.explainer,
            "letters": None if game.winners else game.round.letters,
            "disc": None if game.winners else game.round.disc,
            "positions": game.positions,
            "winners": game.winners,
        }
