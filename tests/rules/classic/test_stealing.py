import pytest

from aliasgame.classic import HouseRules
from tests.rules.classic.driver import THREE_TEAMS, GameDriver


@pytest.mark.parametrize(("finish", "dark"), [(40, [11, 22, 33]), (33, [11, 22]), (11, [])])
def test_the_dark_spaces_are_the_multiples_of_eleven_before_finish(finish, dark):
    assert list(HouseRules(finish=finish).board.dark) == dark


@pytest.mark.parametrize(("steps", "phase"), [(10, "choosing"), (11, "stealing"), (13, "stealing")])
def test_passing_or_stopping_on_a_dark_space_starts_a_round(steps, phase):
    table = GameDriver()
    table.take_turn("+" * steps)
    assert table.phase == phase


def test_a_round_has_the_same_explainer_six_cards_and_no_clock():
    table = GameDriver(THREE_TEAMS, dark_spaces=(2, 3))
    table.take_turn("++++")
    assert (table.explainer, table.number, table.deadline) == ("r1", 4, None)
    table.mark("bg+")
    assert (table.pawns, table.number) == ((5, 1, 1), 4)
    table.mark("-!b")
    assert (table.pawns, table.explainer, table.phase) == ((3, 2, 1), "b1", "ready")
    assert len(table.view().last_turn.cards) == 6


def test_stolen_steps_start_no_round():
    table = GameDriver(dark_spaces=(1, 4))
    table.take_turn("", "b")
    assert (table.team, table.phase) == ("blue", "ready")


@pytest.mark.parametrize("marks", ["+", "", "-"])
def test_leaving_a_dark_space_or_standing_on_it_starts_no_round(marks):
    table = GameDriver(dark_spaces=(1,))
    table.take_turn("", "b")
    table.take_turn(marks)
    assert table.team == "red"


def test_going_back_over_a_dark_space_starts_no_round():
    table = GameDriver(dark_spaces=(2,))
    table.take_turn("+++")
    table.mark("bbbbbb")
    table.take_turn("-----")
    assert (table.team, table.pawns) == ("red", (3, 1))


def test_a_pawn_wins_in_mid_round():
    table = GameDriver(finish=4, dark_spaces=(1,))
    table.take_turn("+")
    table.mark("bbbb")
    assert (table.winners, table.word) == (("blue",), None)


def test_reaching_finish_over_a_dark_space_just_wins():
    table = GameDriver(finish=2, dark_spaces=(1,))
    table.take_turn("++")
    assert table.winners == ("red",)


def test_stealing_can_be_off():
    table = GameDriver(stealing="off")
    table.take_turn("+" * 12)
    assert (table.team, table.view().dark_spaces) == ("blue", ())


def test_stealing_can_take_the_place_of_the_next_turn():
    table = GameDriver(stealing="next_turn", dark_spaces=(2,))
    table.take_turn("+++")
    assert (table.team, table.view().pawns[0].owed_stealing) == ("blue", True)
    table.take_turn("", "r")
    assert (table.phase, table.explainer, table.number) == ("stealing", "r2", 4)
    table.mark("++++++")
    table.take_turn()
    assert (table.phase, table.explainer, table.pawns) == ("ready", "r1", (10, 0))
