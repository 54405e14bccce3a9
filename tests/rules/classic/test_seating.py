from aliasgame.classic import HOST, Choose, Confirm, HandOver, Pass, Ready
from tests.rules.classic.driver import THREE_TEAMS, GameDriver


def explainers(table, turns):
    names = []
    for _ in range(turns):
        names.append(table.explainer)
        table.take_turn()
    return " ".join(names)


def test_latecomers_leavers_and_turncoats_leave_everyone_explaining_in_turn():
    table = GameDriver({"red": ["r1", "r2", "r3"], "blue": ["b1", "b2"]})
    assert explainers(table, 2) == "r1 b1"
    table.seat(red=["r1", "r2", "late"], blue=["b1", "b2", "r3"])
    assert explainers(table, 8) == "r2 b2 r1 b1 late r3 r2 b2"


def test_when_the_explainer_leaves_a_team_mate_goes_on_with_a_new_word():
    table = GameDriver({"red": ["r1", "r2", "r3"], "blue": ["b1", "b2"]})
    table.begin()
    table.mark("+")
    table.wait(20)
    known = table.word
    table.seat(red=["r2", "r3"], blue=["b1", "b2", "r1"])
    assert (table.phase, table.explainer) == ("ready", "r2")
    table.play(Ready("r2"))
    assert table.word != known
    assert (table.deadline, table.view().turn.steps) == (60, 1)


def test_the_host_hands_the_turn_to_a_team_mate():
    table = GameDriver({"red": ["r1", "r2", "r3"], "blue": ["b1", "b2"]})
    assert table.refusal(HandOver("r2", "r2")) == "not_your_turn"
    assert table.refusal(HandOver(HOST, "b1")) == "not_a_team_mate"
    table.play(HandOver(HOST, "r3"))
    assert explainers(table, 5) == "r3 b1 r2 b2 r1"


def test_a_passed_turn_keeps_the_words_already_won():
    table = GameDriver()
    table.begin()
    table.mark("++")
    table.play(Pass(HOST))
    table.play(Confirm(HOST))
    assert (table.pawns, table.team) == ((2, 0), "blue")


def test_nobody_explains_to_an_empty_team():
    table = GameDriver()
    table.begin()
    table.wait(15)
    table.seat(red=["r1"], blue=["b1", "b2"])
    assert (table.phase, table.deadline, table.view().short) == ("ready", None, True)
    assert table.refusal(Ready("r1")) == "short_team"
    table.seat(red=["r1", "late"], blue=["b1", "b2"])
    table.play(Ready("r1"))
    assert table.deadline == 60


def test_a_team_with_no_players_is_passed_over():
    table = GameDriver(THREE_TEAMS)
    table.seat(red=["r1", "r2"], green=["g1", "g2"])
    assert explainers(table, 3) == "r1 g1 r2"


def test_the_game_waits_for_a_room_that_everyone_has_left():
    table = GameDriver()
    table.play(Choose("b1", 2))
    table.seat()
    assert table.explainer is None
    table.seat(red=["x", "y"], blue=["z", "w"])
    assert explainers(table, 2) == "x z"
