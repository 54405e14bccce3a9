import pytest

from aliasgame.classic import (
    HOST,
    Amend,
    Choose,
    Confirm,
    Correct,
    Game,
    HouseRules,
    Ready,
    Refused,
    Skip,
)
from tests.rules.classic.driver import TEAMS, THREE_TEAMS, GameDriver


@pytest.mark.parametrize(
    ("marks", "last", "pawns"),
    [
        ("++++++!!", "-", (4, 0)),  # The rulebook's six minus two.
        ("+++-", "-", (2, 0)),
        ("++", "+", (3, 0)),
        ("++", "b", (2, 1)),
        ("++", "!", (1, 0)),
        ("---", "-", (0, 0)),
        ("--+++", "-", (1, 0)),  # One move, so Start doesn't swallow the early skips.
    ],
)
def test_a_turn_moves_by_its_words_less_its_skips_and_mistakes(marks, last, pawns):
    table = GameDriver()
    table.take_turn(marks, last)
    assert table.pawns == pawns


def test_another_team_chooses_the_number_of_a_pawn_on_start():
    table = GameDriver()
    assert table.refusal(Ready("r1")) == "wrong_phase"
    assert table.refusal(Choose("r2", 3)) == "own_number"
    assert table.refusal(Choose("b1", 0)) == table.refusal(Choose("b1", 9)) == "no_such_number"
    assert table.refusal(Choose("nobody", 3)) == "no_such_player"
    table.play(Choose("b2", 8))
    assert (table.phase, table.number) == ("ready", 8)


def test_a_pawn_back_on_start_has_its_number_chosen_again():
    table = GameDriver()
    for marks in ("+", "", "--", ""):
        table.take_turn(marks)
    assert (table.team, table.phase, table.number) == ("red", "choosing", None)


@pytest.mark.parametrize(("position", "number"), [(1, 1), (8, 8), (9, 1), (10, 2)])
def test_the_number_is_the_one_under_the_pawn(position, number):
    table = GameDriver()
    table.take_turn("+" * position)
    table.take_turn()
    assert (table.phase, table.number) == ("ready", number)


def test_teams_and_their_explainers_take_turns():
    table = GameDriver(THREE_TEAMS)
    explainers = []
    for _ in range(12):
        explainers.append(table.explainer)
        table.take_turn()
    assert " ".join(explainers) == "r1 b1 g1 r2 b2 g2 r1 b1 g3 r2 b2 g1"


def test_the_time_is_up_at_the_deadline_itself():
    game = Game.new(TEAMS, HouseRules(turn_seconds=0.2)).play(Choose("b1", 1), 0)
    game = game.play(Ready("r1"), 0.1)
    assert game.tick(0.299).phase == "explaining"
    assert game.tick(0.3).phase == "open"


def test_only_the_explainer_marks_and_only_for_their_own_team():
    table = GameDriver()
    table.begin()
    assert table.refusal(Correct("r2")) == table.refusal(Skip(HOST)) == "not_your_turn"
    assert table.refusal(Correct("r1", "blue")) == "not_open"
    assert table.refusal(Correct("r1", "pink")) == "no_such_team"


def test_the_open_word_is_the_one_in_hand_and_has_no_clock():
    table = GameDriver()
    table.begin()
    word = table.word
    table.wait(10_000)
    assert (table.phase, table.word, table.deadline) == ("open", word, None)


def test_anyone_amends_and_the_explainer_or_the_host_confirms():
    table = GameDriver()
    table.up_to_review("+++", "!")
    assert table.refusal(Amend("b1", 1, "correct", "blue")) == "not_open"
    assert (
        table.refusal(Amend("b1", 0, "skip"))
        == table.refusal(Amend("b1", 5, "skip"))
        == "no_such_card"
    )
    assert table.refusal(Amend("b1", 1, "splendid")) == "no_such_mark"
    table.play(Amend("b1", 2, "mistake"))
    table.play(Amend("r2", 4, "skip"))
    assert table.view().turn.cards[1].amended_by == "b1"
    assert table.refusal(Confirm("r2")) == "not_your_turn"
    table.play(Confirm(HOST))
    assert table.pawns == (1, 0)


def test_the_first_pawn_on_finish_wins_and_goes_no_further():
    table = GameDriver(finish=3)
    table.take_turn("+++++")
    assert (table.phase, table.winners, table.pawns) == ("finished", ("red",), (3, 0))
    assert (table.team, table.explainer, table.number) == (None, None, None)
    assert table.refusal(Ready("b1")) == "wrong_phase"


def test_a_win_on_the_open_word_comes_before_the_explainers_move():
    table = GameDriver(finish=3)
    table.take_turn("++")
    table.take_turn("+++", "r")
    assert (table.winners, table.pawns) == (("red",), (3, 0))


def test_free_skips_leave_mistakes_their_cost():
    table = GameDriver(free_skips=True)
    table.take_turn("+++---!")
    assert table.pawns == (2, 0)


def test_with_no_open_word_the_last_card_is_free_and_the_teams_own():
    table = GameDriver(open_word=False)
    table.up_to_review("+", last="")
    assert (table.phase, table.view().turn.steps) == ("review", 1)
    assert table.refusal(Amend("b1", 2, "correct", "blue")) == "not_open"
    table.play(Amend("r1", 2, "correct"))
    assert table.view().turn.steps == 2


def test_equal_turns_play_the_round_out_and_share_the_win():
    table = GameDriver(THREE_TEAMS, finish=3, equal_turns=True)
    table.take_turn("+++")
    assert (table.team, table.winners) == ("blue", ())
    table.take_turn("+")
    table.take_turn("++++")
    assert table.winners == ("red", "green")


def test_switching_equal_turns_off_with_a_pawn_on_finish_drops_no_move():
    table = GameDriver(finish=3, equal_turns=True)
    table.take_turn("+++")
    table.game = table.game.with_rules(HouseRules(finish=3))
    table.take_turn("++")
    assert (table.pawns, table.winners) == ((3, 2), ("red",))


def test_with_equal_turns_a_pawn_helped_to_finish_has_nothing_left_to_play_for():
    table = GameDriver(finish=1, equal_turns=True)
    table.take_turn("", "b")
    assert table.winners == ("blue",)


@pytest.mark.parametrize(
    ("teams", "code"),
    [
        ({"red": ["a", "b"]}, "teams"),
        ({str(n): [f"a{n}", f"b{n}"] for n in range(7)}, "teams"),
        ({"red": ["a", "b"], "blue": ["c"]}, "short_team"),
        ({"red": ["a", "b"], "blue": ["c", "a"]}, "seated_twice"),
    ],
)
def test_an_impossible_table_is_refused(teams, code):
    with pytest.raises(Refused) as refused:
        Game.new(teams)
    assert refused.value.code == code


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        ({"finish": 0}, "Finish"),
        ({"turn_seconds": 0}, "turn"),
        ({"turn_seconds": float("nan")}, "turn"),
        ({"dark_spaces": (40,)}, "space 40"),
        ({"stealing": "sometimes"}, "stealing"),
    ],
)
def test_impossible_house_rules_are_named(rules, cause):
    with pytest.raises(ValueError, match=cause):
        HouseRules(**rules)
