"""What a stranger can't do, and a seat on a borrowed phone."""

import asyncio
import json

import pytest
from msgspec import inspect

from aliasgame.protocol.settings import Settings
from aliasgame.voice import model
from tests.support.devices import Device
from tests.support.keys import KeyHolder
from tests.support.marks import one_server
from tests.support.servers import LocalServer


def number(device):
    return json.loads(device.frames[0])["number"]


async def test_in_a_locked_room_only_the_host_seats_anyone(server, session, lobby):
    ann, bo, cy, di = lobby
    assert await bo.ask("lock") == "not_the_host"
    await ann.do("lock")
    await ann.do("remove", player=di.player)
    stranger = await Device(session, server.instance(1), ann.code).connect()
    assert stranger.view["room"]["locked"]
    for device in (di, stranger, bo):
        assert await device.ask("join", name="Di") == "locked"
    await cy.close()
    assert (await cy.connect()).player == "p3"
    await ann.do("join", name="Gran")
    await ann.do("lock", locked=False)
    await stranger.do("join", name="Ed")


async def test_the_host_moves_a_seat_and_its_secret_to_the_phone_with_the_number(
    server, session, playing
):
    ann, bo, *_ = playing
    word = ann.word
    namesake = await Device(session, server.instance(0), ann.code).connect()
    await namesake.do("join", name="Ann")
    assert (namesake.player, namesake.word) == ("p5", None)
    borrowed = await Device(session, server.instance(1), ann.code).connect()
    for device in (borrowed, bo):
        assert await device.ask("reseat", player="p1", number=number(device)) == "not_the_host"
    assert await ann.ask("reseat", player="p1", number=1) == "no_such_phone"
    await ann.do("lock")
    await ann.catch_up()
    await ann.do("reseat", player="p1", number=number(borrowed))
    assert ((await borrowed.catch_up()).word, ann.word, ann.player) == (word, None, None)
    assert await ann.ask("play", **borrowed.action("correct")) == "not_your_seat"
    await borrowed.play("correct")


async def test_a_host_whose_phone_died_is_host_again_on_the_borrowed_one(server, session, lobby):
    ann, bo, *_ = lobby
    await ann.close()
    await bo.until(lambda: bo.view["room"]["players"][0]["away"])
    server.skip(11)
    await bo.until(lambda: bo.view["you"]["host"])
    borrowed = await Device(session, server.instance(0), ann.code).connect()
    await bo.catch_up()
    await bo.do("reseat", player="p1", number=number(borrowed))
    await ann.connect()
    assert (await borrowed.catch_up()).view["you"]["host"]
    assert not (await ann.catch_up()).view["you"]["host"]


@pytest.mark.parametrize("locks_first", [True, False])
async def test_a_locked_room_shows_a_new_watcher_nothing_of_its_people(
    server, session, playing, locks_first
):
    ann, bo, _, di = playing
    television = await Device(session, server.instance(1), ann.code).connect()
    await ann.catch_up()
    await ann.do("lock", locked=locks_first)
    await ann.do("remove", player=di.player)
    await ann.do("lock")
    await bo.do("rename", player=bo.player, name="Bodil")
    await ann.play("correct")
    stranger = await Device(session, server.instance(0), ann.code).connect()
    await ann.do("lock")
    word = ann.game["turn"]["cards"][0]["word"]
    by_route = await (await session.get(f"{server.url}/api/rooms/{ann.code}")).text()
    for device in (stranger, di):
        room = (await device.catch_up()).view["room"]
        assert (room["hidden"], room["players"], device.game) == (True, [], None)
    for sent in ("".join(stranger.frames), di.frames[-2], by_route):
        assert not any(f'"{secret}"' in sent for secret in ("Ann", "Bodil", word))
    lesson = await session.get(f"{server.url}/api/rooms/{ann.code}/lesson?language=en")
    assert (await lesson.json())["code"] == "locked"

    await television.close()
    assert (await television.connect()).view["room"]["players"][1]["name"] == "Bodil"
    await ann.do("lock", locked=False)
    assert (await stranger.catch_up()).game["phase"] == "explaining"


async def test_a_shared_screen_beside_a_seat_is_let_into_a_locked_room(server, session, playing):
    ann, *_ = playing
    await ann.do("lock")
    socket = await session.ws_connect(f"{server.url}/api/rooms/{ann.code}/socket")
    await socket.send_json({"type": "hello", "beside": ann.token})
    _, update = await socket.receive_json(), await socket.receive_json()
    assert (len(update["room"]["players"]), update["you"]["secrets"]) == (4, {})


@one_server
async def test_only_the_owner_starts_the_speech_download(place, session, monkeypatch):
    asked = []
    monkeypatch.setattr(model, "find", lambda name, _tell: asked.append(name) or 1 / 0)
    server = LocalServer(place)
    server.speech = "nobody/whisper"
    async with server.running():
        code, stranger = (
            (await KeyHolder(session, server).open())["code"],
            KeyHolder(session, server),
        )
        assert (await stranger.json("POST", f"rooms/{code}/voice"))["state"] == "unfetched"
        assert (await stranger.ask("POST", "voice")).status == 403
        assert asked == []
        await KeyHolder(session, server, server.owner_key).json("POST", "voice")
        while server.transcriber.state.state != "failed":
            await asyncio.sleep(0.01)
        assert (await stranger.json("POST", f"rooms/{code}/voice"))["state"] == "unfetched"
    assert asked == ["nobody/whisper"]


def numbers_in(settings, path=()):
    for field in inspect.type_info(settings).fields:
        kinds = getattr(field.type, "types", (field.type,))
        if isinstance(field.type, inspect.DataclassType):
            yield from numbers_in(field.type.cls, (*path, field.name))
        elif any(isinstance(kind, inspect.IntType | inspect.FloatType) for kind in kinds):
            yield (*path, field.name)


@one_server
async def test_every_number_in_the_settings_has_a_limit(lobby):
    numbers = list(numbers_in(Settings))
    assert ("classic", "turns") in numbers
    for path in numbers:
        for change in (10**30, 10**6, -1):
            for name in reversed(path):
                change = {name: change}
            assert await lobby[0].ask("configure", changes=change) == "bad_settings", change
