from itertools import cycle
from random import Random

import pytest

from aliasgame.rules.dice.actions import Amend, Claim, Correct, Dispute, Mistake, Skip, Uphold
from aliasgame.rules.dice.discs import DISCS
from aliasgame.rules.dice.game import Game
from aliasgame.rules.dice.house_rules import HouseRules
from aliasgame.rules.refusal import Refused

HOST = None


def lineup(players):
    return {player: [player] for player in players}


class GameDriver:
    def __init__(self, players="abc", **rules):
        self.now = 0.0
        self._rolls = cycle([("dinosau", ["dinosaur", "sound", "snow"]), ("hcomeit", ["chime"])])
        self._random = Random(0)
        self._become(Game.new(lineup(players), HouseRules(**rules)))

    def __getattr__(self, name):
        return getattr(self.game, name)

    def _become(self, game):
        if game.needs:
            letters, best = next(self._rolls)
            game = game.roll(letters, game.next_disc(self._random), best)
        self.game = game

    def play(self, *actions):
        for action in actions:
            self._become(self.game.play(action, self.now))

    def wait(self, seconds):
        self.now += seconds
        self._become(self.game.tick(self.now))

    def seat(self, players):
        self._become(self.game.seat(lineup(players), self.now))

    def refusal(self, action):
        with pytest.raises(Refused) as refused:
            self.game.play(action, self.now)
        return refused.value.code

    @property
    def pawns(self):
        return tuple(self.positions.values())


@pytest.mark.parametrize(
    ("players", "code"), [("ab", "few_players"), ("abcdefghi", "many_players")]
)
def test_the_table_seats_three_to_eight(players, code):
    with pytest.raises(Refused) as refused:
        GameDriver(players)
    assert refused.value.code == code


@pytest.mark.parametrize("word", ["snow", "dinosaur", "sand", "dunno"])
def test_a_word_uses_each_die_and_the_joker_at_most_once(word):
    table = GameDriver()
    table.play(Claim("a", word))
    assert table.secrets() == {"a": word}


@pytest.mark.parametrize(
    ("claim", "code"),
    [
        (Claim("a", "taut"), "jokers"),
        (Claim("a", "taut", insist=True, labels=("unknown",)), "jokers"),
        (Claim("a", "sun"), "short_word"),
        (Claim("a", ""), "short_word"),
        (Claim("a", "dinosaurs"), "long_word"),
        (Claim("a", "sun-d"), "not_letters"),
        (Claim("a", "dins", insist=True, lemma="din"), "inflected"),
        (Claim("a", "sudan", labels=("name",)), "proper_name"),
        (Claim("a", "dosh", labels=("slang",)), "slang"),
        (Claim("a", "doun", labels=("regional",)), "regional"),
        (Claim("a", "nuds", labels=("unknown",)), "unknown_word"),
        (Claim("z"), "no_such_player"),
    ],
)
def test_a_word_that_isnt_allowed_is_refused_with_its_reason(claim, code):
    assert GameDriver().refusal(claim) == code


@pytest.mark.parametrize(
    ("switch", "label"), [("names", "name"), ("slang",) * 2, ("regional",) * 2]
)
def test_each_switch_lets_in_its_own_kind_of_word(switch, label):
    table = GameDriver(**{switch: True})
    assert table.refusal(Claim("a", "sand", labels=("name", "slang", "regional")))
    table.play(Claim("a", "sand", labels=(label,)))
    assert table.phase == "explaining"


def test_a_guessed_word_moves_both_and_bars_its_explainer_until_another_has_called():
    table = GameDriver()
    table.play(Claim("a", "snow"))
    assert table.refusal(Claim("b")) == "wrong_phase"
    assert table.refusal(Correct("a", "a")) == "own_word"
    assert table.refusal(Correct("b", "c")) == "not_your_turn"
    table.play(Correct("a", "c", fits=True))
    assert (table.pawns, table.round.letters) == ((1, 0, 1), "dinosau")
    assert table.refusal(Claim("a")) == "barred"
    assert table.refusal(Claim("b", "snow")) == "spent"
    table.play(Claim("b"), Skip("b"), Claim("a"))
    assert table.pawns == (1, 0, 1)


def test_thirty_idle_seconds_bring_new_letters_and_let_everyone_call():
    table = GameDriver()
    table.wait(20)
    table.play(Claim("a", "snow"), Skip("a"))
    table.wait(29.9)
    assert table.round.number == 1
    table.wait(0.1)
    assert table.round.letters == "hcomeit"
    table.play(Claim("a"))


def test_an_explanation_runs_out_after_sixty_seconds_and_the_search_starts_from_then():
    table = GameDriver()
    table.play(Claim("a", "snow"))
    table.wait(75)
    assert (table.phase, table.deadline, table.last.timed_out) == ("searching", 90, True)
    assert table.refusal(Claim("a")) == "barred"


def test_a_mistake_costs_a_step_and_ends_the_round():
    table = GameDriver()
    table.play(Claim("a"), Correct("a", "b"), Claim("b"), Mistake("b"))
    assert (table.pawns, table.round.number) == ((1, 0, 0), 2)
    table.play(Claim("b"), Mistake("b"))
    assert table.pawns == (1, 0, 0)


def test_a_word_that_fits_the_disc_gives_the_explainer_an_extra_step():
    table = GameDriver(discs=True, finish=2)
    table.play(Claim("a"), Correct("a", "b", fits=True))
    assert (table.pawns, table.winners, table.deadline) == ((2, 1, 0), ("a",), None)


def test_two_that_arrive_on_one_word_share_the_win():
    table = GameDriver(finish=1)
    table.play(Claim("c"), Correct("c", "a"))
    assert table.winners == ("a", "c")


def test_the_nineteen_discs_each_come_once_and_then_in_the_same_order():
    table = GameDriver(discs=True)
    turned = []
    for _ in range(38):
        turned.append(table.round.disc)
        table.wait(30)
    assert len(DISCS) == 19
    assert sorted(turned[:19]) == sorted(DISCS)
    assert turned[:19] == turned[19:]


def test_a_result_changes_the_pawns_but_not_the_dice_or_the_clock_until_the_next_word_ends():
    table = GameDriver(discs=True)
    table.play(Claim("a", "snow"), Correct("a", "b", fits=True), Claim("c", "sand"))
    table.wait(10)
    table.play(Amend("a", "correct", "c"))
    assert table.pawns == (1, 0, 1)
    table.play(Amend(HOST, "mistake"))
    assert (table.pawns, table.round.number, table.deadline) == ((0, 0, 0), 1, 60)
    table.play(Correct("c", "b"))
    assert table.refusal(Amend("a", "skip")) == "not_the_host"


def test_anyone_objects_and_only_the_host_settles():
    table = GameDriver(discs=True)
    assert table.refusal(Dispute("b")) == "nothing_to_undo"
    table.play(Claim("a"), Correct("a", "b", fits=True), Dispute("c"))
    assert table.refusal(Amend("a", "correct", "b", fits=True)) == "not_the_host"
    assert table.refusal(Uphold("a")) == "not_the_host"
    table.play(Amend(HOST, "correct", "b"))
    assert (table.pawns, table.last.disputed) == ((1, 1, 0), False)


@pytest.mark.parametrize(
    ("ruling", "winners"), [(Uphold(HOST), ("a", "b")), (Amend(HOST, "skip"), ())]
)
def test_the_table_decides_on_a_word_that_the_dictionary_lacks_even_a_winning_one(ruling, winners):
    table = GameDriver(finish=1)
    table.play(Claim("a", "nuds", insist=True, labels=("unknown",)), Correct("a", "b"))
    assert (table.last.disputed, table.view().missed) == (True, ())
    table.wait(100)
    table.play(ruling)
    assert (table.winners, table.deadline) == (winners, None if winners else 130)


def test_the_best_words_nobody_found_are_shown_after_the_round():
    table = GameDriver()
    table.play(Claim("a", "sound"), Skip("a"))
    assert table.view().missed == ()
    table.wait(30)
    assert table.view().missed == ("dinosaur", "snow")


def test_a_missed_word_that_the_new_dice_make_is_kept_back():
    game = GameDriver().game.tick(30).roll("snowxyz", None)
    assert game.view().missed == ("dinosaur", "sound")


def test_three_empty_rolls_in_a_row_mean_that_the_table_is_deserted():
    table = GameDriver()
    table.wait(30)
    table.play(Claim("a"), Skip("a"))
    deserted = []
    for _ in range(7):
        table.wait(30)
        deserted.append(table.is_deserted)
    assert deserted == [False, False, False, True, False, False, True]


def test_players_come_and_go_and_keep_their_pawns():
    table = GameDriver("abcd")
    table.play(Claim("d"), Correct("d", "c"), Claim("a", "snow"))
    table.seat("bcde")
    assert (table.phase, table.last.word) == ("searching", "snow")
    assert table.positions == {"b": 0, "c": 1, "d": 1, "e": 0}
    assert table.colours == {"b": 1, "c": 2, "d": 3, "e": 0}


def test_with_two_players_left_the_clock_waits_for_a_third():
    table = GameDriver()
    table.wait(10)
    table.seat("ab")
    table.wait(500)
    assert table.refusal(Claim("a")) == "few_players"
    table.seat("abz")
    assert table.deadline == table.now + 20


def test_a_table_can_take_longer():
    table = GameDriver(search_seconds=100, explain_seconds=200)
    table.wait(99)
    assert table.round.number == 1
    table.wait(101)
    assert (table.round.number, table.deadline) == (3, 300)
    table.play(Claim("a"))
    table.wait(199)
    assert table.phase == "explaining"
    table.wait(1)
    assert (table.phase, table.deadline) == ("searching", 500)
    with pytest.raises(ValueError, match="at least 1 second, not 0"):
        HouseRules(search_seconds=0)


def test_a_result_can_be_put_right_after_the_board_has_changed():
    table = GameDriver()
    table.play(Claim("a"), Correct("a", "b"), Dispute("c"))
    table.game = table.with_rules(HouseRules(finish=2))
    table.play(Amend(HOST, "correct", "c"))
    assert (table.pawns, table.winners) == ((1, 0, 1), ())
