import asyncio
import re
import subprocess
import sys

import pytest

from tests.support.devices import Device, open_room
from tests.support.games import good_words, start_dice
from tests.support.servers import LocalServer

NAMES = ["Ann", "Bo", "Cy"]


@pytest.fixture
async def rolled(server, session):
    return await start_dice(session, server)


async def test_of_two_who_call_together_exactly_one_explains(rolled):
    ann, bo, _ = rolled
    calls = (device.ask("play", **device.action("claim")) for device in (ann, bo))
    answers = dict(zip(await asyncio.gather(*calls), (ann, bo), strict=True))
    assert set(answers) == {None, "stale"}
    assert answers["stale"].game["explainer"] == answers[None].player


async def test_a_refused_word_is_the_callers_own_business_and_costs_nothing(rolled):
    ann, bo, _ = rolled
    heard, timer = len(bo.frames), ann.game["timer"]
    forged = ann.action("claim", word=ann.game["letters"] + "q", labels=[], lemma=None)
    assert await ann.ask("play", **forged) == "unknown_word"
    assert await ann.ask("play", **ann.action("claim", word=7)) == "malformed"
    assert len((await bo.catch_up()).frames) == heard + 1
    assert ann.game["timer"] == timer


async def heard_by_the_others(db, session, choice):
    async with LocalServer(db, seed=1).running() as server:
        ann, *others = await start_dice(session, server)
        others.append(await Device(session, server, ann.code).connect())
        await ann.play("claim", word=good_words(ann)[choice].upper())
        word = ann.word
        await others[0].do("pause")
        await others[0].do("resume")
        assert await others[1].ask("play", **others[1].action("claim", word=word)) == "stale"
        text = "\n".join(["\n".join((await device.catch_up()).frames[1:]) for device in others])
        await ann.play("skip")
        assert (await others[2].catch_up()).game["last"]["word"] == word
        return word, re.sub(rf'{ann.code}|"id":"#\w+"|"(now|ends)":[^,}}]+', "", text)


async def test_another_claimed_word_changes_no_byte_sent_to_anyone_else(tmp_path, session):
    word, heard = await heard_by_the_others(tmp_path / "one.sqlite", session, 0)
    other_word, other_heard = await heard_by_the_others(tmp_path / "two.sqlite", session, 1)
    assert word != other_word
    assert '"phase":"explaining"' in heard
    assert heard == other_heard


async def test_a_deserted_game_pauses_itself_and_goes_on_when_asked(server, rolled):
    ann = rolled[0]
    for round_number in (2, 3, 4):
        server.skip(30)
        await ann.until(lambda n=round_number: ann.game["round"] == n)
    assert ann.view["pause"] == {"by": None, "cause": "deserted"}
    server.skip(86_400)
    await ann.do("resume")
    assert ann.game["round"] == 4
    await ann.play("claim", word=good_words(ann)[0])


async def test_a_server_that_wakes_late_rolls_no_further_than_the_pause(server, rolled):
    ann = rolled[0]
    server.skip(3600)
    await ann.until(lambda: ann.view["pause"])
    await ann.do("resume")
    await ann.play("claim")
    assert (ann.game["round"], ann.game["phase"]) == (4, "explaining")


async def test_a_room_switches_games_and_keeps_its_players_and_teams(lobby):
    ann = await lobby[0].catch_up()
    players = ann.view["room"]["players"]
    for game in ("dice", "classic", "dice"):
        await ann.do("configure", changes={"game": game})
        await ann.do("start")
        assert (ann.game["game"], ann.view["room"]["players"]) == (game, players)
        await ann.do("end")


async def test_a_ninth_player_sits_out_until_there_is_a_seat(rolled):
    ann = rolled[0]
    for n in range(6):
        await ann.do("join", name=f"Late {n}")
    ninth = ann.view["room"]["players"][-1]
    assert (len(ann.game["pawns"]), ninth["out"], ninth["benched"]) == (8, True, True)
    assert await ann.ask("stepout", player=ninth["id"], out=False) == "many_players"
    await ann.do("remove", player="p4")
    await ann.do("stepout", player=ninth["id"], out=False)
    assert ninth["id"] in [pawn["player"] for pawn in ann.game["pawns"]]


async def test_a_restart_keeps_the_dice_the_secret_and_the_time(db, session):
    server = LocalServer(db)
    async with server.running():
        ann, *_ = await start_dice(session, server, discs=True)
        await ann.play("claim", word=good_words(ann)[0])
        game, word = ann.game, ann.word
    server.skip(5000)
    async with server.running():
        await ann.connect()
        await ann.do("resume")
        assert (ann.game, ann.word) == (game, word)
        assert game["timer"]["ends"] - ann.view["now"] > 45


def test_a_game_of_alias_never_loads_the_dictionary(db):
    program = f"""
import asyncio, pathlib, aiohttp
from aliasgame.words.dictionary import dictionary
from tests.support.devices import begin, open_room
from tests.support.servers import LocalServer

async def main():
    server = LocalServer(pathlib.Path({str(db)!r}))
    async with aiohttp.ClientSession() as session, server.running():
        ann, bo, *_ = await open_room(session, server, "ABCD")
        await begin(ann, bo)
        print(dictionary.has("en"))
        await ann.do("end")
        await ann.do("configure", changes={{"game": "dice"}})
        await ann.do("start")
        print(dictionary.has("en"))

asyncio.run(main())
"""
    assert subprocess.check_output([sys.executable, "-c", program]).split() == [b"False", b"True"]


async def test_in_typed_play_a_call_needs_its_word(server, session):
    ann, *_ = await open_room(session, server, "ABC", game="dice", typed=True)
    await ann.do("start")
    assert await ann.ask("play", **ann.action("claim")) == "word_needed"
    await ann.play("claim", word=good_words(ann)[0])
