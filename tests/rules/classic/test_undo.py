from aliasgame.classic import HOST, Amend, Choose, Confirm, Pass, Ready, Reopen, Undo
from tests.rules.classic.driver import GameDriver


def test_an_undone_word_is_marked_again_and_then_play_goes_on():
    table = GameDriver()
    table.begin()
    table.wait(10)
    table.mark("-")
    table.wait(5)
    table.play(Undo("r1"))
    assert (table.word, table.deadline) == ("word1", 60)
    assert [card.word for card in table.view().turn.cards] == ["word1"]
    table.mark("+")
    assert (table.word, table.view().turn.steps) == ("word2", 1)


def test_an_undone_word_never_becomes_the_open_one():
    table = GameDriver()
    table.begin()
    table.mark("-")
    table.play(Undo("r1"))
    table.wait(60)
    assert (table.phase, table.word) == ("explaining", "word1")
    table.mark("+")
    assert (table.phase, table.word) == ("open", "word2")


def test_only_the_explainer_and_the_host_undo():
    table = GameDriver()
    assert table.refusal(Undo(HOST)) == table.refusal(Reopen(HOST)) == "nothing_to_undo"
    table.begin()
    table.mark("++")
    assert table.refusal(Undo("r2")) == table.refusal(Undo("b1")) == "not_your_turn"
    table.play(Undo(HOST))
    assert table.word == "word2"


def test_the_number_can_be_chosen_again():
    table = GameDriver()
    table.play(Choose("b1", 3))
    table.play(Undo("r1"))
    assert table.phase == "choosing"


def test_whoever_confirmed_can_take_it_back():
    table = GameDriver()
    table.take_turn("+++", "b")
    table.play(Undo("r1"))
    assert (table.phase, table.explainer, table.pawns) == ("review", "r1", (0, 0))
    table.play(Amend("b1", 1, "mistake"))
    table.play(Confirm("r1"))
    table.take_turn()
    assert (table.pawns, table.explainer) == ((1, 1), "r2")


def test_undo_reaches_the_start_of_the_last_confirmed_turn_and_no_further():
    table = GameDriver()
    table.take_turn("+")
    table.take_turn("++")
    for _ in range(4):
        table.play(Undo(HOST))
    assert (table.team, table.word, table.deadline, table.pawns) == ("blue", "word3", None, (1, 0))
    assert table.refusal(Undo(HOST)) == "nothing_to_undo"


def test_a_winning_move_can_be_undone():
    table = GameDriver(finish=2)
    table.take_turn("++")
    table.play(Undo("r1"))
    assert (table.phase, table.winners, table.pawns) == ("review", (), (0, 0))


def test_a_turn_cut_short_by_an_undo_keeps_its_marks_and_gets_no_time_back():
    table = GameDriver()
    table.take_turn("+++", "b")
    table.begin()
    table.mark("++")
    table.wait(25)
    word = table.word
    table.play(Reopen(HOST))
    assert (table.phase, table.team) == ("review", "red")
    table.wait(500)
    table.play(Confirm("r1"))
    table.play(Ready("b1"))
    assert (table.word, table.view().turn.steps, table.deadline) == (word, 2, table.now + 35)


def test_a_stolen_word_is_corrected_with_its_pawns():
    table = GameDriver(dark_spaces=(2,))
    table.take_turn("++")
    table.mark("bb")
    table.play(Undo("r1"))
    assert table.pawns == (2, 1)
    table.mark("r")
    assert table.pawns == (3, 1)


def test_a_rounds_last_word_can_be_changed_after_the_next_turn_has_begun():
    table = GameDriver(dark_spaces=(2,))
    table.take_turn("++")
    table.mark("bbbbbb")
    table.begin()
    table.wait(4)
    table.play(Undo("r1"))
    table.mark("r")
    assert (table.pawns, table.explainer, table.game.turn.timer.left) == ((3, 5), "b1", 56)


def test_a_win_in_a_stealing_round_can_be_undone():
    table = GameDriver(finish=3, dark_spaces=(2,))
    table.take_turn("++")
    table.mark("r")
    table.play(Undo("r1"))
    assert (table.phase, table.pawns, table.word) == ("stealing", (2, 0), "word4")


def test_a_reopened_turn_keeps_its_stealing_round_only_if_it_still_earns_one():
    table = GameDriver(dark_spaces=(2,))
    table.take_turn("++++")
    table.mark("bbbbbb")
    table.play(Reopen(HOST))
    table.play(Amend("b1", 1, "mistake"))
    table.play(Confirm("r1"))
    assert (table.pawns, table.team) == ((2, 6), "blue")
    table.play(Reopen(HOST))
    table.play(Amend("b1", 2, "mistake"))
    table.play(Confirm("r1"))
    assert (table.pawns, table.team) == ((0, 0), "blue")


def test_a_pass_can_be_undone():
    table = GameDriver()
    table.play(Pass(HOST))
    table.play(Undo(HOST))
    assert table.explainer == "r1"


def test_undo_brings_back_nobody_who_has_left():
    table = GameDriver()
    table.take_turn("+")
    table.seat(red=["r1", "r3"], blue=["b1", "b2"])
    table.play(Undo(HOST))
    table.play(Confirm(HOST))
    table.take_turn()
    assert table.explainer == "r3"
