"""Together and Pairs, played at random, with Alias's checks of the sand and the secrets."""

from itertools import count
from random import Random

import pytest

from aliasgame import classic as c
from aliasgame.rules.small.pairs import Pairs
from aliasgame.rules.small.together import Together
from aliasgame.rules.talk import Guess
from tests.rules.classic.test_random_games import RandomGame
from tests.rules.harness import play_games


class RandomSmallGame(RandomGame):
    def __init__(self, seed, seen):
        self.random, self.seen = (random := Random(seed)), seen
        rules = c.HouseRules(
            finish=random.choice([1, 4, 12, 24]),
            turns=random.randint(1, 6),
            turn_seconds=10,
            free_skips=random.random() < 0.5,
            open_word=random.random() < 0.5,
        )
        self.is_pairs = bool(seed % 2)
        self.players = [f"p{n}" for n in range(random.randint(2 + self.is_pairs, 8))]
        self.game = (Pairs if self.is_pairs else Together).new({"": self.players}, rules)
        self.is_orderly = random.random() < 0.4
        self.now, self.serial = 0.0, count()
        self.holder, self.shown, self.sand, self.turns = {}, set(), {}, []

    @property
    def lineup(self):
        return {team.name: list(team.players) for team in self.game.teams}

    def reseat(self):
        if self.players[1:] and self.random.random() < 0.5:
            self.players.remove(self.random.choice(self.players))
        elif len(self.players) < 8:
            self.players.append(f"late{next(self.serial)}")
        before = self.game
        self.game = before.seat({"": self.players}, self.now)
        assert all(self.game.positions[pawn] == at for pawn, at in before.positions.items())

    def step(self):
        if not self.is_orderly and (self.random.random() < 0.04 or not self.players[1:]):
            self.reseat()
        else:
            self.act(self.random.random())

    def sensible_action(self):
        action = super().sensible_action()
        return c.Correct(action.by) if isinstance(action, c.Correct) else action

    def check_position(self):
        game = self.game
        assert game.phase not in ("choosing", "stealing")
        assert all(0 <= at <= game.rules.finish for at in game.positions.values())
        assert game.winners == game.on_finish()
        assert sorted(p for team in game.teams for p in team.players) == sorted(self.players)
        assert self.is_pairs or game.round <= game.rules.turns
        if game.deadline is not None:
            assert game.guessers
            assert {game.explainer, *game.guessers} <= set(self.players)
        self.check_sand()
        self.check_secrets()

    def check_move(self, before, action):
        game, turn, rules = self.game, before.turn, before.rules
        if isinstance(action, Guess):
            assert action.by == turn.partner if self.is_pairs else action.by != turn.explainer
        if isinstance(action, c.Undo | c.Reopen) or before.interrupted:
            return
        expected = dict(before.positions)
        if isinstance(action, c.Confirm):
            *timed, last = [card.mark for card in turn.cards] + ["skip"] * turn.ended_empty_handed
            worth = {"correct": 1, "mistake": -1, "skip": -(not rules.free_skips)}
            steps = sum(map(worth.get, timed)) + (last != "skip") * worth[last]
            for pawn in {turn.team, turn.partner} - {None}:
                expected[pawn] = max(0, min(rules.finish, expected[pawn] + steps))
            if self.is_orderly:
                self.check_order(before)
        assert game.positions == expected

    def check_order(self, before):
        rounds, at = divmod(len(self.turns), seats := len(self.players))
        self.turns.append(before.explainer)
        assert before.explainer == self.players[at]
        if self.is_pairs:
            others = self.players[at + 1 :] + self.players[:at]
            assert before.partner == others[rounds % (seats - 1)]
        else:
            is_done = len(self.turns) == before.rules.turns or bool(self.game.winners)
            assert (self.game.phase == "finished") == is_done


def test_random_games_keep_the_invariants():
    seen = play_games(RandomSmallGame, range(400))
    phases = ("ready", "explaining", "open", "review", "finished")
    assert [phase for phase in phases if not seen["Undo", phase]] == []
    assert all(seen[each] for each in [("Guess", "open"), ("Reopen", "explaining"), "not_open"])


@pytest.mark.parametrize(("kind", "count"), [(Together, 1), (Pairs, 2), (Pairs, 9)])
def test_the_wrong_number_of_players_is_refused(kind, count):
    with pytest.raises(c.Refused, match="players"):
        kind.new({"": [f"p{n}" for n in range(count)]})
