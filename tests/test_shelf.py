"""What must agree across the layers, which can't import each other's lists."""

from typing import get_args, get_type_hints

import pytest

from aliasgame.bots import bot
from aliasgame.protocol.settings import MAX_FINISH, Settings
from aliasgame.replay import player
from aliasgame.rules.shelf import SHELF
from aliasgame.rules.talk import MAX_GUESS
from aliasgame.words.packs.messages import MAX_WORD


def test_every_game_can_be_chosen_replayed_and_played_by_computers():
    chosen = get_args(get_type_hints(Settings)["game"])
    assert set(SHELF) == set(chosen) == set(player._TABLES) == set(bot._GAMES)


@pytest.mark.parametrize("game", SHELF)
def test_a_games_board_is_limited_whichever_game_is_chosen(game):
    with pytest.raises(ValueError, match="at most"):
        Settings().changed({SHELF[game].rules: {"finish": MAX_FINISH + 1}})
    assert set(SHELF[game].corrections) <= set(SHELF[game].actions)


def test_any_card_can_be_guessed():
    assert MAX_WORD <= MAX_GUESS
