"""Thousands of seeded games, with every house rule, checking the invariants after each step."""

from collections import Counter
from dataclasses import replace
from itertools import count
from random import Random

import msgspec
import pytest

from aliasgame.rules.dice import actions as do
from aliasgame.rules.dice.game import Game
from aliasgame.rules.dice.house_rules import HouseRules
from aliasgame.rules.refusal import Refused
from aliasgame.rules.talk import Clue, Guess
from tests.rules.harness import batches, play_games, typed_line

BATCHES, GAMES_A_BATCH = 2, 600
MOST_STEPS = 5000
SWITCHES = ("discs", "check_words", "names", "slang", "regional", "foreign_languages")
# So few letters that words come twice, and are refused for it.
LETTERS = "abcde"


class RandomGame:
    def __init__(self, seed, seen):
        self.random = random = Random(seed)
        self.seen = seen
        switches = {name: bool(seed >> bit & 1) for bit, name in enumerate(SWITCHES)}
        times = {"search_seconds": 45, "explain_seconds": 20} if seed % 3 == 0 else {}
        rules = HouseRules(finish=random.choice([1, 2, 3, 6, 15]), **switches, **times)
        self.players = [f"p{n}" for n in range(random.randint(3, 8))]
        self.serial = count(8)
        self.game = Game.new(self.lineup(), rules)
        self.now = 0.0
        self.claimed = set()
        self.callers = {}
        self.before_word = {}

    def lineup(self):
        return {player: [player] for player in self.players}

    def play_out(self):
        for _ in range(MOST_STEPS):
            self.roll()
            if self.game.winners and self.random.random() < 0.6:
                return
            self.wait(self.random.choice([1, 3, 10, 10, 29, 30, 70]))
            self.roll()
            self.step()
            self.check_position()
        pytest.fail("the game never ended")

    def roll(self):
        if self.game.needs:
            letters = "".join(self.random.choices(LETTERS, k=7))
            self.game = self.game.roll(letters, self.game.next_disc(self.random), ["secret"])

    def wait(self, seconds):
        before = stepwise = self.game
        self.now += seconds
        self.game = before.tick(self.now)
        while stepwise.deadline is not None and stepwise.deadline <= self.now:
            stepwise = stepwise.tick(stepwise.deadline)
        assert stepwise == self.game
        assert self.game.positions == before.positions
        self.note_word_ended(before)

    def note_word_ended(self, before):
        if self.game.words_ended != before.words_ended:
            self.before_word = dict(before.positions)

    def step(self):
        before = self.game
        if self.random.random() < 0.03:
            self.reseat(before)
            return
        action = self.action()
        try:
            self.game = before.play(action, self.now)
        except Refused as refusal:
            self.seen[refusal.code] += 1
        else:
            self.seen[type(action).__name__, before.phase] += 1
            self.check_move(before, action)
            self.note_word_ended(before)

    def reseat(self, before):
        if len(self.players) == 8 or (len(self.players) > 2 and self.random.random() < 0.5):
            self.players.remove(self.random.choice(self.players))
        else:
            self.players.append(f"p{next(self.serial)}")
        self.game = before.seat(self.lineup(), self.now)
        assert self.game.positions == {p: before.positions.get(p, 0) for p in self.players}
        assert all(
            self.game.colours.get(p, colour) == colour for p, colour in before.colours.items()
        )
        self.note_word_ended(before)

    def action(self):
        choice, call = self.random.choice, self.game.call
        anyone, other = choice(self.players), choice([*self.players, "stranger"])
        fits = choice([True, False])
        if self.random.random() < 0.2:
            by = choice([anyone, None])
            amend = do.Amend(by, choice(["correct", "skip", "mistake"]), other, fits)
            return choice(
                [amend, amend, do.Dispute(other), do.Uphold(by), do.Skip(by), do.Claim(other)]
            )
        if call is not None:
            by = call.explainer
            if self.random.random() < 0.3:
                return typed_line(self.random, choice([by, other]))
            return choice(
                [do.Correct(by, other, fits)] * 8 + [do.Skip(by), do.Mistake(by), do.Mistake(other)]
            )
        word = "".join(self.random.choices(LETTERS, k=choice([3, 4, 4, 4, 5, 8, 9])))
        labels = choice([()] * 6 + [("name",), ("slang",), ("regional",), ("unknown",)])
        return choice([do.Claim(anyone), do.Claim(anyone, word, fits, labels)])

    def check_position(self):
        game = self.game
        assert list(game.positions) == self.players
        assert all(0 <= position <= game.rules.finish for position in game.positions.values())
        assert {p for p in self.players if game.positions[p] == game.rules.finish} <= set(
            game.winners
        )
        assert len(set(game.colours.values()) & set(range(8))) == len(self.players)
        is_running = not game.winners and len(self.players) >= 3
        assert (game.deadline is not None) == is_running
        if is_running:
            most = game.rules.explain_seconds if game.call else game.rules.search_seconds
            assert 0 < game.deadline - self.now <= most
        if game.call is not None:
            assert game.call.explainer in self.players
            others = replace(
                game.call, word=game.call.word and "other", insisted=not game.call.insisted
            )
            changed = replace(game, call=others, round=replace(game.round, best=("other",)))
            assert changed.view() == game.view()
        if self.random.random() < 0.05:
            assert msgspec.json.decode(msgspec.json.encode(game), type=Game) == game

    def check_move(self, before, action):
        """Works the move out from the rulings alone."""
        game, rules = self.game, before.rules
        start, steps = before.positions, Counter()
        ends_round = (
            before.round.ends_after_word
            and game.words_ended > before.words_ended
            and not game.winners
        )
        match action:
            case do.Claim(by, word):
                assert self.callers.get(before.round.number) != by
                self.callers[before.round.number] = by
                if word is not None:
                    self.check_word(before, action)
            case do.Correct(by, player, fits):
                steps.update({by: 1 + (fits and rules.discs), player: 1})
            case do.Mistake(by):
                steps[by] = -1
            case Clue(by, ruling=ruling) if ruling.verdict == "foul":
                steps[by] = -1
            case Guess(by, correct=True):
                steps.update([by, before.call.explainer])
            case do.Amend(_, to, player, fits):
                start, by = self.before_word, before.last.explainer
                steps[by] = {"correct": 1 + (fits and rules.discs), "skip": 0, "mistake": -1}[to]
                steps[player] += to == "correct"
                is_due = to == "mistake" and before.round.barred is not None and not game.winners
                ends_round = is_due and before.call is None
                assert game.round.ends_after_word == (is_due and not ends_round)
                if before.deadline and game.deadline and not ends_round:
                    assert (game.deadline, game.call) == (before.deadline, before.call)
                elif before.call and not game.call:
                    # The win cut a word short, so it was never played.
                    self.claimed.discard(before.call.word)
                    self.callers[before.round.number] = before.round.barred
        moved = {p: max(0, min(rules.finish, start.get(p, 0) + steps[p])) for p in self.players}
        assert game.positions == moved
        is_foul = isinstance(action, Clue) and action.ruling.verdict == "foul"
        is_mistake = is_foul or isinstance(action, do.Mistake)
        assert game.round.number == before.round.number + (is_mistake or ends_round)

    def check_word(self, before, claim):
        dice, jokers = list(before.round.letters), 0
        for letter in claim.word:
            if letter in dice:
                dice.remove(letter)
            else:
                jokers += 1
        rules = before.rules
        allowed = {"name": rules.names, "slang": rules.slang, "regional": rules.regional}
        assert all({**allowed, "unknown": claim.insist}[label] for label in claim.labels)
        assert (jokers <= 1, len(claim.word) >= 4, claim.word in self.claimed) == (
            True,
            True,
            False,
        )
        self.claimed.add(claim.word)


@pytest.mark.parametrize("batch", batches(BATCHES))
def test_random_games_keep_the_invariants(batch):
    seen = play_games(RandomGame, range(batch * GAMES_A_BATCH, (batch + 1) * GAMES_A_BATCH))
    # The games must have gone to the awkward places, or they prove little.
    wanted = [("Amend", phase) for phase in ("searching", "explaining", "finished")]
    wanted += ["spent", "barred", "jokers", "few_players", "slang", "unknown_word", "own_word"]
    wanted += [("Clue", "explaining"), ("Guess", "explaining"), "no_word"]
    assert [each for each in wanted if not seen[each]] == []
