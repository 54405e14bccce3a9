"""The Hat, played at random, beside a scorer who only watches."""

from collections import Counter
from itertools import chain, count
from random import Random

import msgspec

from aliasgame.rules.fishbowl import actions as do
from aliasgame.rules.fishbowl.game import Game
from aliasgame.rules.fishbowl.house_rules import ROUND_KINDS, HouseRules
from aliasgame.rules.refusal import Refused
from tests.rules.harness import play_games, typed_line

MOST_STEPS = 3000


class RandomHat:
    def __init__(self, seed, seen):
        self.random, self.seen = (random := Random(seed)), seen
        self.serial, self.now = count(), 0.0
        self.lineup = {
            team: [f"p{next(self.serial)}" for _ in range(random.randint(2, 3))]
            for team in "abc"[: random.randint(2, 3)]
        }
        rules = HouseRules(rounds=ROUND_KINDS[: random.randint(1, 4)], turn_seconds=10)
        self.words = [f"secret{n}." for n in range(random.randint(1, 7))]
        self.game = Game.new(self.lineup, rules).fill(self.words)
        # Each confirmed turn's round, team and words.
        self.scored = []

    def play_out(self):
        for _ in range(MOST_STEPS):
            self.now += self.random.choice([0, 0.5, 1, 4])
            self.game = self.game.tick(self.now)
            if self.game.is_over and self.random.random() < 0.7:
                return self.check_the_end()
            self.reseat() if self.random.random() < 0.03 else self.act()
            while self.game.needs:
                self.game = self.game.deal(self.random.choice(self.game.drawable))
            self.check()
        raise AssertionError("it never ended")

    def reseat(self):
        team = self.lineup[self.random.choice(list(self.lineup))]
        if len(team) > self.random.randint(0, 3):
            team.remove(self.random.choice(team))
        else:
            team.append(f"p{next(self.serial)}")
        self.game = self.game.seat(self.lineup, self.now)

    def any_action(self):
        choice, game = self.random.choice, self.game
        by, anyone = game.turn.explainer, choice([*chain(*self.lineup.values()), "nobody"])
        usual = {"ready": do.Ready(by), "explaining": do.Correct(by)}.get(
            game.phase, do.Confirm(None)
        )
        others = [
            *(do.Skip(by), do.Skip(by), do.Mistake(by), do.Correct(anyone), do.Challenge(anyone)),
            *(
                do.Undo(None),
                do.Undo(anyone),
                do.Reopen(None),
                do.Pass(None),
                do.HandOver(None, anyone),
            ),
            do.Amend(anyone, self.random.randint(0, 3), choice(["correct", "skip"])),
            typed_line(self.random, choice([by, anyone])),
        ]
        return usual if self.random.random() < 0.5 else choice(others)

    def act(self):
        before, action = self.game, self.any_action()
        try:
            game = self.game = before.play(action, self.now)
        except Refused as refusal:
            self.seen[refusal.code] += 1
            return
        self.seen[type(action).__name__, before.phase] += 1
        if game.settlings > before.settlings:
            listed = [card.word for card in before.turn.cards if card.mark == "correct"]
            self.scored.append((before.round, before.turn.team, listed))
        elif before.past and not game.past:
            self.scored.pop()
        elif game.turn.timer.ends and before.turn.timer.ends:
            assert game.turn.timer.ends == before.turn.timer.ends
        else:
            assert game.turn.timer.left <= before.turn.timer.left

    def check(self):
        game, view = self.game, self.game.view()
        points = Counter(team for _, team, words in self.scored for _ in words)
        assert game.positions == {team: points[team] for team in self.lineup}
        out = [word for n, _, words in self.scored if n == game.round for word in words]
        out += (
            []
            if game.is_over
            else [card.word for card in game.turn.cards if card.mark == "correct"]
        )
        assert sorted([*out, *game.remaining]) == self.words
        sent = msgspec.json.encode(view).decode()
        assert {w for w in self.words if w in sent} <= {c.word for c in game.turn.cards if c.shown}
        assert set(game.secrets()) <= {game.turn.explainer}

    def check_the_end(self):
        points = self.game.positions
        assert sum(points.values()) == len(self.words) * len(self.game.rounds)
        assert set(self.game.winners) == {t for t in points if points[t] == max(points.values())}


def test_random_games_keep_the_invariants():
    seen = play_games(RandomHat, range(400))
    wanted = [("Undo", phase) for phase in ("ready", "explaining", "review", "finished")]
    wanted += [("Reopen", "explaining"), ("Amend", "review"), ("Guess", "explaining")]
    wanted += ["short_team", "one_word", "only_emoji", "not_listening"]
    assert [each for each in wanted if not seen[each]] == []
