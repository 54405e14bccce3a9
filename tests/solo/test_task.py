import pytest

from aliasgame.rules.refusal import Refused
from aliasgame.solo import task as tasks

CLUES = ("first", "second", "third")


def after(task, *guesses):
    for guess in guesses:
        task = tasks.guessed("en", task, guess)
    return task


def test_each_wrong_guess_or_further_clue_costs_a_point():
    task = tasks.new_task("apartment", "guess", CLUES)
    assert (task.view().word, task.view().clues, task.own_clues) == (None, (), ["first"])
    assert after(task, "An Apartment").points == 3
    assert after(tasks.with_another_clue(task), "apartment").points == 2
    assert after(task, "cat", "dog", "apartment").points == 1
    missed = after(task, "cat", "dog", "cow")
    assert (missed.outcome, missed.points, missed.view().word) == ("missed", 0, "apartment")
    assert tasks.passed(task).points == 0


def test_asking_for_a_fourth_clue_costs_nothing():
    task = after(tasks.new_task("apartment", "guess", CLUES), "cat", "dog")
    assert tasks.with_another_clue(task) is task


def test_two_near_misses_and_a_repeat_are_free():
    task = tasks.new_task("apartment", "guess", CLUES)
    assert after(task, "flat", "apartmant", "Flat", "", "apartment").points == 3
    assert after(task, "flat", "apartmant", "apartments", "apartment").points == 2


def test_a_lists_word_is_guessed_in_any_of_its_forms():
    task = tasks.new_task("el perro / la perra", "guess", ["dog"])
    assert tasks.guessed("es", task, "perra").outcome == "got"
    assert not task.has_more


def test_the_computer_stops_at_its_right_guess_and_a_foul_is_refused():
    task = tasks.new_task("handbag", "explain", CLUES)
    with pytest.raises(Refused, match="part of"):
        tasks.check_allowed("en", task, "a small bag")
    task = tasks.explained("en", task, "a lady carries it", ["bag", "baby", "hat"])
    tasks.check_allowed("en", task, "a small bag")
    task = tasks.explained("en", task, "a small bag", ["purse", "handbag", "wallet"])
    assert (task.outcome, task.points, task.guesses[3:]) == ("got", 2, ["purse", "handbag"])
