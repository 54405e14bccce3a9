import asyncio
import json
import re

import pytest

from aliasgame.rooms.talk.typed import LINES_AT_ONCE
from aliasgame.words.dictionary import dictionary
from tests.support.devices import Device, open_room
from tests.support.games import texts, typing
from tests.support.servers import LocalServer


@pytest.fixture
async def table(server, session):
    return await typing(session, server, "handbag", "giraffe")


async def asks(device, **question):
    await device.socket.send_json({"type": "ask", "id": "1", **question})
    reply = await device.receive("answer", "refusal")
    return reply.get("code") or reply["ruling"]["verdict"]


async def test_the_exact_word_scores_and_deals_the_next_card(table):
    ann, bo, cy, _ = table
    await ann.play("clue", text="  women\ncarry it\u202e ")
    await cy.play("guess", text="purse", correct=True)
    assert texts(await bo.catch_up()) == ["women carry it", "purse"]
    assert await bo.says("guess", "handbag") == "not_open"
    assert await ann.says("guess", "handbag") == "own_word"
    await cy.play("guess", text="A hand-bag")
    assert ((await ann.catch_up()).word, ann.game["turn"]["steps"]) == ("giraffe", 1)


async def test_a_foul_is_warned_of_and_once_sent_is_a_mistake(table):
    ann, _, cy, _ = table
    assert await asks(ann, clue="a small bag") == "foul"
    assert await ann.says("clue", "a small bag") == "objection"
    assert json.loads(ann.frames[-1])["error"] == "“bag” is part of “handbag”"
    assert texts(await cy.catch_up()) == []
    await ann.play("clue", text="a small bag", anyway=True, ruling={"verdict": "ok"})
    (card,) = (await cy.catch_up()).game["turn"]["cards"]
    assert (card["mark"], card["talk"][0]["ruling"]["cause"], texts(cy)) == ("mistake", "part", [])


async def test_a_strict_table_gives_no_warning(server, session):
    ann, *_ = await typing(session, server, "handbag", strict=True)
    assert await asks(ann, clue="bag") == await asks(ann, word="handbag", clue="bag") == "strict"
    await ann.play("clue", text="a small bag")
    assert ann.game["turn"]["steps"] == -1


async def test_the_explainer_sees_near_guesses_and_may_use_a_freed_part(table):
    ann, _, cy, _ = table
    await cy.play("guess", text="shopping bag")
    await ann.play("clue", text="bag is right")
    talk = ann.view["you"]["talk"]
    assert (talk["free"], talk["lines"][0]["near"]) == (["bag"], True)


async def test_a_guesser_receives_the_same_bytes_whatever_the_word_is(tmp_path, session):
    async def heard(word):
        async with LocalServer(tmp_path / word).running() as server:
            ann, bo, cy, _ = await typing(session, server, word)
            watchers = [cy, bo, await Device(session, server, ann.code).connect()]
            await cy.play("guess", text="handball")
            await ann.play("clue", text="not a perro, nor a handbg", anyway=True)
            assert await cy.says("clue", "a bag") == "not_your_turn"
            assert await bo.says("guess", "handbag") == "not_open"
            assert await asks(cy, clue="a bag") == "no_word"
            views = [json.dumps((await each.catch_up()).view) for each in watchers]
            return [re.sub(rf"\d+\.\d+|{ann.code}", "", view) for view in views]

    assert await heard("handbag") == await heard("giraffe")


async def test_of_two_teams_that_type_the_open_word_together_exactly_one_gets_it(table, server):
    ann, bo, cy, _ = table
    server.skip(60)
    await bo.until(lambda: bo.game["phase"] == "open")
    # Cy's phone hasn't heard the bell yet, and that makes no difference.
    guesses = (each.ask("play", **each.action("guess", text="handbag")) for each in (cy, bo))
    answers = dict(zip(await asyncio.gather(*guesses), ("red", "blue"), strict=True))
    assert set(answers) == {None, "stale"}
    (card,) = (await ann.catch_up()).game["turn"]["cards"]
    assert (card["team"], len(card["talk"])) == (answers[None], 1)


async def test_a_guess_counts_across_the_bell_but_never_for_the_next_card(table, server):
    ann, _, cy, _ = table
    about_the_first = cy.action("guess", text="giraffe")
    await ann.play("skip")
    assert await cy.ask("play", **about_the_first) == "stale"
    before_the_bell = (await cy.catch_up()).action("guess", text="giraffe")
    server.skip(60)
    await cy.do("play", **before_the_bell)
    assert cy.game["phase"] == "review"


async def test_a_flood_is_slowed(table, server):
    _, _, cy, _ = table
    flood = [await cy.says("guess", f"no {n}") for n in range(4 * LINES_AT_ONCE)]
    assert flood[:LINES_AT_ONCE] == [None] * LINES_AT_ONCE
    assert len(texts(cy)) == flood.count(None) < flood.count("too_fast")
    server.skip(2)
    assert await cy.says("guess", "handbag") is None


async def test_the_host_can_mute_a_guesser_who_can_still_score(table):
    ann, bo, cy, _ = table
    assert await bo.ask("mute", player=cy.player) == "not_the_host"
    await ann.do("mute", player=cy.player)
    await cy.play("guess", text="psst")
    assert texts(await bo.catch_up()) == []
    await cy.play("guess", text="handbag")
    await ann.do("mute", player=cy.player, muted=False)
    await cy.play("guess", text="sorry")
    assert (texts(cy), cy.game["turn"]["steps"]) == (["sorry"], 1)


async def test_bad_input(table):
    ann, _, cy, _ = table
    assert await ann.says("clue", "x" * 301) == "long_clue"
    assert await cy.says("guess", "x" * 61) == "long_guess"
    assert await cy.says("guess", 7) == "malformed"
    assert await cy.says("guess", " \x00") is None
    assert await ann.says("clue", "🐈" * 300) is None
    assert texts(ann) == ["🐈" * 300]


async def test_a_spoken_room_takes_no_typing_but_may_ask_the_referee(playing):
    ann, bo, *_ = playing
    assert await ann.says("clue", "hello") == "not_typed"
    assert await asks(bo, word="snow", clue="snowman") == "foul"


async def test_the_talk_survives_a_restart(place, session):
    async with LocalServer(place).running() as server:
        ann, _, cy, _ = await typing(session, server, "handbag")
        await cy.play("guess", text="bag")
        await ann.play("clue", text="no perro", anyway=True)
    async with LocalServer(place).running() as server:
        again = await Device(session, server, ann.code, ann.token).connect()
        await again.do("resume")
        assert again.view["you"]["talk"] == ann.view["you"]["talk"]


async def test_dice(server, session):
    ann, bo, cy = await open_room(session, server, ["Ann", "Bo", "Cy"], game="dice", typed=True)
    await ann.do("start")
    first, second = dictionary("en").best_in(ann.game["letters"], 2)
    await ann.play("claim", word=first)
    assert await ann.says("guess", first) == "own_word"
    assert await bo.says("clue", first) == "not_your_turn"
    await cy.play("guess", text=first.upper())
    assert [pawn["position"] for pawn in cy.game["pawns"]] == [1, 0, 1]
    await cy.play("claim", word=second)
    await cy.play("clue", text=" ".join(second), anyway=True)
    assert ([pawn["position"] for pawn in cy.game["pawns"]], cy.game["round"]) == ([1, 0, 0], 2)
    await ann.play("amend", by=None, to="skip")
    assert [pawn["position"] for pawn in ann.game["pawns"]] == [1, 0, 1]
    assert await (await bo.catch_up()).ask("play", **bo.action("claim")) == "word_needed"


async def test_a_guess_is_refused_once_the_stealing_team_has_left(server, session):
    ann, bo, cy, _ = await typing(session, server, classic={"dark_spaces": [1]})
    await ann.play("correct")
    await ann.play("pass")
    await ann.play("confirm")
    for gone in (cy, ann):
        await ann.do("remove", player=gone.player)
    assert (await bo.catch_up()).game["phase"] == "stealing"
    assert (bo.game["talk"], await bo.says("guess", "cat")) == (None, "no_word")


async def test_a_dice_explainer_claims_the_disc_where_only_the_host_corrects(server, session):
    settings = {"game": "dice", "typed": True, "host_only": True, "dice": {"discs": True}}
    ann, bo, cy = await open_room(session, server, ["Ann", "Bo", "Cy"], **settings)
    await ann.do("start")
    word = dictionary("en").best_in((await bo.catch_up()).game["letters"], 1)[0]
    await bo.play("claim", word=word)
    await cy.play("guess", text=word)
    assert await cy.ask("play", **cy.action("fits")) == "not_the_host"
    await bo.play("fits")
    await bo.play("fits")
    assert [pawn["position"] for pawn in bo.game["pawns"]] == [0, 2, 1]
