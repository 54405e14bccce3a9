"""What every game in the list must have."""

import pytest

from aliasgame.bots.games import strategy_for
from aliasgame.protocol.settings import Settings
from aliasgame.rules.games import GAMES
from aliasgame.rules.limits import MAX_FINISH
from aliasgame.rules.talk import MAX_GUESS
from aliasgame.wordlists.messages import MAX_WORD


@pytest.mark.parametrize(("game", "spec"), GAMES.items())
def test_it_can_be_chosen_and_played_by_computers(game, spec):
    assert Settings().changed({"game": game}).house_rules == spec.house_rules()
    assert {"next_move", "situation"} <= set(vars(strategy_for(spec)))


@pytest.mark.parametrize("spec", GAMES.values())
def test_its_length_is_limited_whichever_game_is_chosen(spec):
    with pytest.raises(ValueError, match="at most"):
        Settings().changed(
            {spec.family: {"words_each" if spec.has_hat else "finish": MAX_FINISH + 1}}
        )
    assert set(spec.corrections) <= set(spec.actions)


def test_any_card_can_be_guessed():
    assert MAX_WORD <= MAX_GUESS
