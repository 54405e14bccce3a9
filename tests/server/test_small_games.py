"""Together and Pairs, in a room."""

import pytest

from tests.support.devices import open_room
from tests.support.marks import needs_model, one_server


@needs_model
@one_server
@pytest.mark.parametrize(("game", "guessers"), [("together", {"p2", "p3"}), ("pairs", {"p2"})])
async def test_computers_play_the_small_games_and_only_the_guessers_guess(
    server, session, game, guessers
):
    [ann] = await open_room(session, server, ["Ann"], game=game)
    for _ in range(2):
        await ann.do("addbot", strength="hard")
    server.deal_next("giraffe")
    await ann.do("start")
    await ann.play("ready")
    await ann.play("clue", text="a yellow fruit")
    await ann.until(lambda: len(ann.game["talk"]) > 3 * len(guessers))
    assert {line["by"] for line in ann.game["talk"][1:]} == guessers
    await ann.play("pass")
    await ann.play("confirm")
    await ann.until(lambda: ann.game["talk"])
    assert ann.game["talk"][0]["by"] == "p2"


@pytest.mark.parametrize("game", ["together", "pairs"])
async def test_a_small_game_can_be_a_typed_lesson(server, session, game):
    settings = {"game": game, "typed": True, "learning": True}
    ann, bo, cy = await open_room(session, server, ["Ann", "Bo", "Cy"], **settings)
    await bo.do("speak", player="p2", language="fi")
    server.deal_next("dog")
    await ann.do("start")
    await ann.play("ready")
    assert await cy.says("guess", "cow") == (None if game == "together" else "not_open")
    assert await bo.says("guess", "koira") is None
    assert bo.game["turn"]["steps"] == 1
