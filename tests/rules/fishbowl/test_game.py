import pytest

from aliasgame.rules.fishbowl import actions as do
from aliasgame.rules.fishbowl.clues import check_form
from aliasgame.rules.fishbowl.game import Game
from aliasgame.rules.fishbowl.house_rules import HouseRules
from aliasgame.rules.refusal import Refused
from aliasgame.rules.talk import SILENCE

TEAMS = {"red": ["Ann", "Cy"], "blue": ["Bo", "Di"]}


def after(game, *steps):
    """Each step is a time and an action of the explainer. The first word is always drawn."""
    for at, kind in steps:
        game = game.play(kind(game.explainer), at)
        game = game.deal(game.drawable[0]) if game.needs else game
    return game


def hat(*words, **rules):
    return Game.new(TEAMS, HouseRules(**rules)).fill(words)


def test_a_skipped_word_comes_again_only_when_no_other_is_left():
    game, held = after(hat("a", "b", "c"), (0, do.Ready)), []
    for kind in (do.Skip, do.Skip, do.Correct, do.Skip, do.Correct):
        held.append(game.secrets()["Ann"])
        game = after(game, (1, kind))
    assert (held, game.remaining) == (["a", "b", "c", "a", "b"], ["a"])


def test_a_mistake_ends_the_turn_and_its_word_stays_secret():
    game = after(hat("a", "b"), (0, do.Ready), (1, do.Correct), (2, do.Mistake))
    assert (game.phase, [card.word for card in game.view().turn.cards]) == ("review", ["a"])
    game = after(game, (3, do.Confirm))
    assert (game.explainer, game.positions, game.remaining) == ("Bo", {"red": 1, "blue": 0}, ["b"])


def test_only_the_explainer_sees_the_word_that_the_bell_cut_short_until_they_count_it():
    game = after(hat("a", "b"), (0, do.Ready)).tick(30)
    assert (game.secrets(), game.view().turn.cards[0].word) == ({"Ann": "a"}, None)
    game = game.play(do.Amend("Di", 1, "correct"), 31)
    assert (game.remaining, game.view().turn.cards[0].word) == (["b"], None)
    game = game.play(do.Amend("Ann", 1, "correct"), 32)
    assert (game.secrets(), game.view().turn.cards[0].word) == ({}, "a")


def test_the_review_says_who_called_a_mistake_on_a_word_that_went_back():
    game = after(hat("a", "b"), (0, do.Ready)).play(do.Challenge("Bo"), 1)
    game = after(game, (2, do.Skip))
    assert (game.view().turn.challengers, game.tick(30).view().turn.challengers) == ((), ("Bo",))


@pytest.mark.parametrize(("emptied", "explainer", "left"), [(27, "Ann", 3), (27.5, "Bo", 30)])
def test_three_seconds_or_more_carry_over_to_the_next_round(emptied, explainer, left):
    game = after(hat("a"), (0, do.Ready), (emptied, do.Correct), (99, do.Confirm))
    assert (game.round, game.explainer, game.turn.timer.left) == (2, explainer, left)


def test_undo_takes_back_a_win():
    game = after(hat("a", rounds=("explain",)), (0, do.Ready), (1, do.Correct), (2, do.Confirm))
    assert game.winners == ("red",)
    game = game.play(do.Undo(None), 3)
    assert (game.phase, game.winners, game.positions["red"]) == ("review", (), 0)


def test_after_an_early_end_the_marks_can_change_but_no_word_is_played_again():
    game = after(hat("a", "b", "c").call_last_round(), (0, do.Pass), (1, do.Ready))
    with pytest.raises(Refused, match="nothing to undo"):
        after(hat("a").call_last_round(), (0, do.Pass), (1, do.Pass)).play(do.Undo(None), 2)
    game = after(game, (2, do.Correct), (3, do.Mistake), (4, do.Confirm))
    game = game.play(do.Undo(None), 5).take_back_last_round()
    assert (game.phase, game.view().undo) == ("review", None)
    game = game.play(do.Amend(None, 1, "skip"), 6).play(do.Confirm(None), 7)
    assert game.winners == ("red", "blue")


def test_acting_is_left_out_only_if_a_team_needs_its_computers():
    three = {**TEAMS, "red": ["Ann", "Cy", "Bot"]}
    assert "act" in Game.new(three).with_computers(frozenset({"Bot"}), 0).view().rounds
    assert "act" not in Game.new(TEAMS).with_computers(frozenset({"Cy"}), 0).view().rounds


@pytest.mark.parametrize(
    ("kind", "allowed", "refused"),
    [
        (
            "one_word",
            ["pet", "T-shirt", "кот!", "l'eau"],
            ["a pet", "furry-house-pet", "a_pet", "🐈"],
        ),
        ("act", ["🐈 🏠", "👨‍👩‍👧", "1️⃣➕🇫🇮"], ["cat", "🐈s", "🇨🇦🇹🇸🇺🇵", "🅒🅐🅣", "ⓒⓐⓣ", "..."]),
        ("pose", ["🐈", "👍🏽", "👨‍👩‍👧", "🇫🇮"], ["🐈🐈", "a"]),
    ],
)
def test_a_typed_clue_has_its_rounds_form(kind, allowed, refused):
    for clue in allowed:
        check_form(kind, clue, SILENCE)
    for clue in refused:
        with pytest.raises(Refused):
            check_form(kind, clue, SILENCE)
