"""Thousands of seeded games, with every house rule, checking the invariants after each step."""

from collections import Counter
from dataclasses import replace
from itertools import count, product
from random import Random

import msgspec
import pytest

from aliasgame import classic as c
from aliasgame.rules.classic.actions import Dispute, Overturn
from aliasgame.rules.classic.card import Card
from aliasgame.rules.talk import Clue, Guess
from tests.rules.harness import batches, play_games, typed_line

BATCHES, GAMES_A_BATCH = 3, 500
MOST_STEPS = 5000

# Every combination of the house rules that aren't numbers.
SWITCHES = [
    dict(
        zip(
            ("free_skips", "open_word", "foreign_languages", "equal_turns", "stealing"),
            values,
            strict=True,
        )
    )
    for values in product(*[(False, True)] * 4, ("at_once", "next_turn", "off"))
]


class RandomGame:
    def __init__(self, seed, seen):
        self.random = random = Random(seed)
        self.seen = seen
        finish = random.choice([1, 2, 4, 7, 12, 12, 24] if seed % 20 else [40])
        dark = tuple(n for n in range(1, finish) if random.random() < 0.3)
        rules = c.HouseRules(
            finish=finish,
            dark_spaces=random.choice([None, dark, dark]),
            turn_seconds=random.choice([10, 30.5, 60]),
            **SWITCHES[seed % len(SWITCHES)],
        )
        self.lineup = {
            f"t{team}": [f"t{team}p{n}" for n in range(random.randint(2, 4))]
            for team in range(random.randint(2, 6))
        }
        # In an orderly game nobody comes, goes or undoes, so the order of turns can be foretold.
        self.is_orderly = random.random() < 0.4
        self.game = c.Game.new(self.lineup, rules)
        self.now = 0.0
        self.serial = count()
        self.holder = {}
        self.shown = set()
        self.sand = {}
        self.turns = []

    def play_out(self):
        for _ in range(MOST_STEPS):
            if self.game.is_over and (self.is_orderly or self.random.random() < 0.7):
                return
            self.now += self.random.random() * self.game.rules.turn_seconds / 4
            self.game = self.game.tick(self.now)
            self.check_position()
            self.step()
            if self.game.wants_word:
                self.game = self.game.deal(f"word{next(self.serial)}")
            self.check_position()
        pytest.fail("the game never ended")

    def step(self):
        before, luck = self.game, self.random.random()
        if not self.is_orderly and luck < 0.04:
            self.reseat()
            assert self.game.positions == before.positions
        else:
            self.act(luck)

    def act(self, luck):
        before = self.game
        action = self.any_action() if luck < 0.25 else self.sensible_action()
        try:
            self.game = before.play(action, self.now)
        except c.Refused as refusal:
            self.seen[refusal.code] += 1
        else:
            self.seen[type(action).__name__, before.phase] += 1
            self.check_move(before, action)

    def reseat(self):
        teams = list(self.lineup.values())
        leaving = self.random.choice(teams)
        player = f"late{next(self.serial)}"
        if leaving and self.random.random() < 0.6:
            player = leaving.pop(self.random.randrange(len(leaving)))
        if self.random.random() < 0.8:
            self.random.choice(teams).append(player)
        self.game = self.game.seat(self.lineup, self.now)

    def sensible_action(self):
        game, choice = self.game, self.random.choice
        by = game.explainer
        if game.phase == "finished":
            return choice([c.Undo(c.HOST), Overturn(c.HOST, choice(["correct", "mistake"]))])
        if game.phase == "review":
            return c.Confirm(choice([by, c.HOST]))
        if game.phase == "choosing":
            return c.Choose(c.HOST, self.random.randint(1, 8))
        if game.phase == "ready" or by is None:
            return c.Pass(c.HOST) if game.view().short else c.Ready(by)
        team = None if game.phase == "explaining" else choice(list(self.lineup))
        return choice([c.Correct(by, team)] * 8 + [c.Skip(by), c.Mistake(by)])

    def any_action(self):
        choice, number = self.random.choice, self.random.randint(0, 9)
        players = [player for team in self.lineup.values() for player in team] + ["stranger"]
        by = choice([choice(players), self.game.explainer, c.HOST])
        team = choice([*self.lineup, None, "nowhere"])
        actions = [c.Choose(by, number), c.Ready(by), c.Correct(by, team), c.Skip(by)]
        actions += [c.Mistake(by), c.Confirm(by)]
        actions += [c.Amend(by, number // 2, choice(["correct", "skip", "mistake"]), team)] * 3
        actions += [typed_line(self.random, by or "stranger")] * 3 + [Dispute(by or "stranger")]
        if not self.is_orderly:
            actions += [Overturn(by, choice(["correct", "skip", "mistake"]), team)] * 3
            actions += [c.Undo(by)] * 4 + [c.Reopen(by), c.Pass(by)]
            actions += [c.HandOver(by, choice(self.lineup[self.game.turn.team] or players))]
        return choice(actions)

    def check_position(self):
        game, turn, rules = self.game, self.game.turn, self.game.rules
        assert all(0 <= position <= rules.finish for position in game.positions.values())
        home = tuple(team for team in self.lineup if game.positions[team] == rules.finish)
        assert game.winners == home or (rules.equal_turns and not game.winners)
        assert {t.name: sorted(t.players) for t in game.teams} == {
            name: sorted(players) for name, players in self.lineup.items()
        }
        assert (game.number is None) == (game.phase in ("choosing", "finished"))
        assert not turn.is_stealing or (len(turn.cards) <= 6 and rules.stealing != "off")
        assert game.phase != "open" or rules.open_word
        if game.deadline is not None:
            assert game.deadline > self.now
            assert game.explainer in self.lineup[game.team]
            assert len(self.lineup[game.team]) >= 2
        self.check_sand()
        self.check_secrets()

    def check_sand(self):
        """A turn is known by its words, however often it is undone or interrupted."""
        turn = self.game.turn
        if turn.timer is not None:
            left = turn.timer.stop(self.now).left
            for word in filter(None, (card.word for card in turn.cards)):
                assert left <= self.sand.get(word, left) + 1e-6
                self.sand[word] = left

    def check_secrets(self):
        game, cards = self.game, self.game.turn.cards
        assert all(card.shown for card in cards if card.mark or card.word in self.shown)
        self.shown.update(card.word for card in cards if card.shown and card.word)
        for player, word in game.secrets().items():
            assert player in self.lineup[game.team]
            assert word in self.shown or self.holder.setdefault(word, player) == player
        if self.random.random() < 0.1:
            others = tuple(card if card.shown else replace(card, word="other") for card in cards)
            changed = replace(game, turn=replace(game.turn, cards=others), interrupted=())
            assert changed.view() == game.view()
            assert msgspec.json.decode(msgspec.json.encode(game), type=type(game)) == game

    def check_move(self, before, action):
        """Works the move out from the rulings alone."""
        game, rules, team = self.game, before.rules, before.turn.team
        # What an undo does to the pawns has its own tests.
        if isinstance(action, c.Undo | c.Reopen | Overturn) or before.interrupted:
            return
        expected = dict(before.positions)

        def move(team, steps):
            if expected[team] < rules.finish and (
                rules.equal_turns or rules.finish not in expected.values()
            ):
                expected[team] = max(0, min(rules.finish, expected[team] + steps))

        skip_cost = 0 if rules.free_skips else 1
        if isinstance(action, c.Confirm):
            *timed, last = before.turn.cards + (Card(),) * before.turn.ended_empty_handed
            marks = Counter(card.mark for card in timed)
            if last.team not in (None, team):
                move(last.team, 1)
            steps = marks["correct"] - marks["mistake"] - skip_cost * marks["skip"]
            move(team, steps + (last.team == team) - (last.mark == "mistake"))
            assert {pawn.team: pawn.landing for pawn in before.view().pawns} == expected
            passed = range(before.positions[team] + 1, expected[team] + 1)
            earned = expected[team] < rules.finish and any(n in passed for n in rules.board.dark)
            assert before.view().earns_stealing == earned
            if rules.stealing == "at_once":
                assert (game.phase == "stealing") == earned
        elif before.phase == "stealing" and isinstance(action, c.Correct):
            move(action.team or team, 1)
        elif before.phase == "stealing" and isinstance(action, c.Skip | c.Mistake):
            move(team, -skip_cost if isinstance(action, c.Skip) else -1)
        elif before.phase == "stealing" and isinstance(action, Guess) and action.correct:
            move(before.team_of(action.by), 1)
        elif before.phase == "stealing" and isinstance(action, Clue):
            move(team, -(action.ruling.verdict == "foul"))
        assert game.positions == expected

        is_own_turn = before.phase == "stealing" and rules.stealing == "next_turn"
        has_ended = game.turns_begun != before.turns_begun
        if self.is_orderly and has_ended and (before.phase == "review" or is_own_turn):
            self.check_order(team, before.explainer)

    def check_order(self, team, explainer):
        players = self.lineup[team]
        assert explainer == players[self.turns.count(team) % len(players)]
        if not self.game.on_finish():
            assert team == list(self.lineup)[len(self.turns) % len(self.lineup)]
        self.turns.append(team)


@pytest.mark.parametrize("batch", batches(BATCHES))
def test_random_games_keep_the_invariants(batch):
    seen = play_games(RandomGame, range(batch * GAMES_A_BATCH, (batch + 1) * GAMES_A_BATCH))
    # The games must have gone to the awkward places, or they prove little.
    phases = ("choosing", "ready", "explaining", "open", "review", "stealing", "finished")
    assert [phase for phase in phases if not seen["Undo", phase]] == []
    for action in ("Reopen", "HandOver", "Pass", "Clue", "Guess"):
        assert [
            phase for phase in ("explaining", "open", "stealing") if not seen[action, phase]
        ] == []
    assert seen["Amend", "review"]
    assert all(seen["Overturn", phase] for phase in ("stealing", "finished"))
    assert seen["not_open"]
