import pytest

from aliasgame.classic import HOST, Choose, Pass, Undo
from aliasgame.rules.classic.actions import Dispute, Overturn
from aliasgame.rules.talk import LINES_KEPT, SILENCE, Clue, Guess
from tests.rules.classic.driver import GameDriver


@pytest.fixture
def table():
    """Red is on 2, at the start of a stealing round."""
    table = GameDriver(finish=9, dark_spaces=(2,))
    table.take_turn("++")
    return table


def test_the_pawns_are_corrected_and_the_next_word_stays_in_hand(table):
    table.mark("!")
    before = table.moment()
    table.play(Overturn("r1", "correct", "blue"))
    assert (table.pawns, table.moment()) == ((2, 1), before)


def test_once_disputed_only_the_host_settles_it(table):
    assert table.refusal(Dispute("b1")) == "nothing_to_undo"
    table.mark("r")
    assert table.refusal(Overturn("b1", "mistake")) == "not_the_host"
    table.play(Dispute("b1"))
    assert table.view().stolen.objector == "b1"
    assert table.refusal(Overturn("r1", "correct")) == "not_the_host"
    table.play(Overturn(HOST, "mistake"))
    assert (table.pawns, table.view().stolen.objector) == ((1, 0), None)


def test_the_last_word_can_change_in_the_next_turn_whose_clock_runs_on(table):
    table.mark("rrrrr!")
    table.begin()
    table.wait(10)
    before = table.moment(), table.deadline
    table.play(Overturn(HOST, "correct"))
    assert (table.pawns, (table.moment(), table.deadline)) == ((8, 0), before)
    table.mark("+")
    assert table.refusal(Overturn(HOST, "skip")) == "nothing_to_undo"


def test_a_pawn_that_leaves_start_needs_no_chosen_number(table):
    table.mark("rrrrr!")
    table.play(Choose(HOST, 5))
    table.play(Overturn(HOST, "correct", "blue"))
    assert (table.team, table.phase, table.number) == ("blue", "ready", 1)


def test_a_passed_round_stays_passed(table):
    table.mark("r")
    table.play(Pass(HOST))
    table.play(Overturn(HOST, "skip"))
    assert (table.pawns, table.team) == ((1, 0), "blue")


def test_it_can_win_the_game_and_take_the_win_back():
    table = GameDriver(finish=3, dark_spaces=(2,))
    table.take_turn("++")
    table.mark("!")
    table.play(Overturn(HOST, "correct"))
    assert table.winners == ("red",)
    table.play(Overturn(HOST, "skip"))
    assert (table.phase, table.pawns, table.turn.hand) == ("stealing", (1, 0), 1)


def test_a_word_that_everyone_has_seen_takes_no_guesses(table):
    table.mark("r")
    table.play(Undo(HOST))
    assert table.refusal(Guess("b1", table.word, correct=True)) == "no_word"


def test_endless_guessing_forgets_old_guesses_and_keeps_the_clues():
    talk = SILENCE.after(Clue("r1", "first")).after(Guess("r2", "hand", frees=("hand",)))
    for n in range(LINES_KEPT):
        talk = talk.after(Guess("r2", str(n)))
    assert [line.text for line in talk.lines[:2]] == ["first", "1"]
    assert (len(talk.lines), talk.free) == (LINES_KEPT, ("hand",))
