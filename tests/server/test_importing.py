"""An export goes into another key, on this server or from a phone."""

import codecs
import copy
import io
import json

import pytest

from aliasgame.protocol.hosts import KEY_HEADER
from tests.support.classes import join_class
from tests.support.devices import Device
from tests.support.keys import KeyHolder, words
from tests.support.marks import one_server

HISTORY = {"seen": ["cat"], "best": {"40.60": {"space": 12, "turn": 8}}}


@pytest.fixture
async def export(server, session):
    """It has a list, a history, and a turn that has 40 seconds left."""
    holder = KeyHolder(session, server)
    await holder.save("Week 1", words(3))
    await holder.json("POST", "host/history", HISTORY)
    phone = await holder.host(players=["Ann", "Bo"], settings={"game": "together"})
    await phone.put("list", {"name": "Ours", "words": words(9)})
    await phone.do("start")
    await phone.play("ready")
    server.skip(20)
    await phone.play("correct")
    return await holder.json("GET", "host/export"), holder, phone


async def test_a_game_goes_on_under_another_key_paused_with_its_time_left(server, session, export):
    (file, _, phone), other = export, KeyHolder(session, server)
    server.skip(10**6)
    assert await other.json("POST", "host/import", file) == {"rooms": 1, "lists": 1, "left_out": 0}

    assert await other.json("POST", "host/history", {"seen": [], "best": {}}) == HISTORY
    [code] = await other.codes()
    token = (await other.json("POST", f"host/rooms/{code}"))["token"]
    there = await Device(session, server, code, token).connect()
    assert (code != phone.code, there.view["pause"]["cause"]) == (True, "interrupted")
    await there.do("resume")
    assert there.seconds_left == pytest.approx(40, abs=5)
    assert (there.word, there.view["room"]["own_list"]["name"]) == (phone.word, "Ours")
    await there.play("undo")
    stranger = await Device(session, server, code, phone.token).connect()
    assert stranger.view["you"]["players"] == []


async def test_importing_again_or_where_it_came_from_adds_nothing(server, session, export):
    (file, holder, _), other = export, KeyHolder(session, server)
    await other.json("POST", "host/import", file)
    for each in (holder, other):
        assert set((await each.json("POST", "host/import", file)).values()) == {0}
        assert len(await each.codes()) == 1


@one_server
async def test_a_room_with_other_devices_is_left_out_and_its_secrets_too(server, session):
    holder = KeyHolder(session, server)
    host = await holder.host(players=["Ann"], settings={"hat": True})
    [bo] = await join_class(session, server, host.code, 1)
    await bo.do("hat", player=bo.player, words=["igloo"])
    file = await holder.json("GET", "host/export")
    assert "igloo" not in json.dumps(file)
    imported = await KeyHolder(session, server).json("POST", "host/import", file)
    assert imported == {"rooms": 0, "lists": 0, "left_out": 1}


@one_server
async def test_a_room_that_no_game_could_lead_to_is_left_out(server, session, export):
    other = KeyHolder(session, server)
    for path, value in [
        ("position.rules.finish", 10**9),
        ("position.positions.red", -(10**9)),
        ("position.turn.team", "nobody"),
        ("position", "junk"),
        ("settings.language", "../en"),
        ("settings.table_size", 4),
        ("settings.classic.turn_seconds", 10**6),
        ("roster.players", [{"id": "p1", "name": "A" * 99, "team": "red", "device": ""}]),
    ]:
        file = copy.deepcopy(export[0])
        *steps, last = path.split(".")
        part = file["rooms"][0]["saved"]["snapshot"][1]
        for step in steps:
            part = part[step]
        part[last] = value
        assert (await other.json("POST", "host/import", file))["left_out"] == 1, path
    assert await other.codes() == []


@one_server
async def test_a_wrong_file_is_named_and_a_resaved_one_is_taken(server, session, export):
    text, other = json.dumps(export[0], indent=2), KeyHolder(session, server)

    async def send(data):
        url = f"{server.url}/api/host/import"
        return await (await session.post(url, data=data, headers={KEY_HEADER: other.key})).json()

    for data in (b"", b"cat,dog", b"\xff", b"[" * 10**5, text[:-9], '{"aliasgame": 1}'):
        assert (await send(data))["code"] == "not_an_export"
    assert (await send('{"aliasgame": 2}'))["code"] == "export_newer"
    assert (await send(io.BytesIO(bytes(9_000_000))))["code"] == "export_too_large"
    assert (await other.view())["is_empty"]
    assert (await send(codecs.BOM_UTF8 + text.replace("\n", "\r\n").encode()))["rooms"] == 1
