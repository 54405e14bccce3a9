"""Faces, teams' names, reactions, and calling a mistake."""

from tests.support.devices import Device, open_room
from tests.support.marks import one_server

pytestmark = one_server


async def test_a_team_is_named_by_its_own_players_or_the_host(lobby):
    ann, bo, cy, _ = lobby
    assert await cy.ask("nameteam", team="blue", name="Losers") == "not_the_host"
    await bo.do("nameteam", team="blue", name=" <b>Owls</b> ")
    await ann.do("nameteam", team="red", name="<b>Owls</b>")
    names = ann.view["room"]["team_names"]
    assert names["blue"] == "<b>Owls</b>" != names["red"]
    await bo.do("nameteam", team="blue", name="")
    assert list(bo.view["room"]["team_names"]) == ["red"]


async def test_players_begin_with_different_faces_and_change_their_own(lobby):
    _, bo, cy, _ = lobby
    assert await bo.ask("face", player=cy.player, face=9) is not None
    await bo.do("face", player=bo.player, face=9)
    assert [player["face"] for player in bo.view["room"]["players"]] == [0, 9, 2, 3]


async def test_reactions_reach_only_a_screen_at_a_limited_rate_until_turned_off(
    server, session, playing
):
    ann, bo, cy, _ = playing
    tv = await Device(session, server, ann.code).connect()

    async def react(device):
        return await device.ask("react", player=device.player, reaction="fire")

    assert [await react(each) for each in (bo, bo, cy, ann)] == [
        None,
        "too_fast",
        None,
        "explaining",
    ]
    assert [each["player"] for each in (await tv.catch_up()).view["reactions"]] == ["p2", "p3"]
    assert '"reaction":' not in "".join((await ann.catch_up()).frames)
    server.skip(2)
    assert await react(bo) is None
    await ann.do("configure", changes={"reactions": False})
    server.skip(2)
    assert await react(bo) == "no_reactions"


async def test_a_called_mistake_marks_the_card_for_the_review_and_shows_nothing(playing):
    ann, bo, cy, di = playing
    word = ann.word
    assert await cy.ask("play", **cy.action("challenge")) == "not_listening"
    for rival in (bo, di, bo):
        await rival.play("challenge")
    assert f'"{word}"' not in "".join(bo.frames)
    await ann.play("correct")
    await ann.play("pass")
    card = ann.game["turn"]["cards"][0]
    assert (card["word"], card["mark"], card["challengers"]) == (word, "correct", ["p2", "p4"])


async def test_the_game_draws_the_first_number_when_asked_to(server, session):
    ann, *_ = await open_room(session, server, "ABCD", classic={"draws_number": True})
    await ann.do("start")
    assert (ann.game["phase"], ann.game["turn"]["number"] in range(1, 9)) == ("ready", True)
    assert await ann.ask("play", **ann.action("undo")) == "nothing_to_undo"
