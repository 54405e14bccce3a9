"""A game with a clock and a dealer, so that tests read like play."""

from itertools import count

import pytest

from aliasgame.classic import (
    HOST,
    Choose,
    Confirm,
    Correct,
    Game,
    HouseRules,
    Mistake,
    Ready,
    Refused,
    Skip,
)

TEAMS = {"red": ["r1", "r2"], "blue": ["b1", "b2"]}
THREE_TEAMS = {**TEAMS, "green": ["g1", "g2", "g3"]}


class GameDriver:
    def __init__(self, teams=TEAMS, **rules):
        self.game = Game.new(teams, HouseRules(**rules))
        self.now = 0.0
        self._words = (f"word{n}" for n in count(1))

    def __getattr__(self, name):
        return getattr(self.game, name)

    def _become(self, game):
        self.game = game.deal(next(self._words)) if game.wants_word else game

    def play(self, action):
        self._become(self.game.play(action, self.now))

    def seat(self, **lineup):
        self._become(self.game.seat(lineup, self.now))

    def refusal(self, action):
        with pytest.raises(Refused) as refused:
            self.game.play(action, self.now)
        return refused.value.code

    def wait(self, seconds):
        self.now += seconds
        self.game = self.game.tick(self.now)

    def begin(self):
        if self.phase == "choosing":
            self.play(Choose(HOST, 1))
        self.play(Ready(self.explainer))

    def mark(self, marks):
        """+ is correct, - a skip, ! a mistake; a team's initial is a word that it got."""
        actions = {"+": Correct, "-": Skip, "!": Mistake}
        for mark in marks:
            if mark in actions:
                self.play(actions[mark](self.explainer))
            else:
                team = next(team for team in self.positions if team[0] == mark)
                self.play(Correct(self.explainer, team))

    def up_to_review(self, marks="", last="-"):
        self.begin()
        self.mark(marks)
        self.wait(self.rules.turn_seconds)
        self.mark(last)

    def take_turn(self, marks="", last="-"):
        self.up_to_review(marks, last)
        self.play(Confirm(self.explainer))

    @property
    def pawns(self):
        return tuple(self.positions.values())
