"""What only a shared store can get wrong. The other tests here run on two servers as well."""

import asyncio
import json

import pytest

from aliasgame.storage.postgres.peers import Peers
from tests.support.devices import Device, begin, open_room
from tests.support.marks import needs_model, two_servers

pytestmark = two_servers


@pytest.fixture
def no_hints(monkeypatch):
    monkeypatch.setattr(Peers, "_hinted", lambda *_: None)


async def saved_events(server, code):
    entries = (await server.store.load(code)).entries
    return [event for entry in entries for event in json.loads(entry)[1]["events"]]


async def test_a_deadline_takes_effect_once(server, playing):
    ann, bo, *_ = playing
    server.skip(61)
    for device in playing:
        await device.until(lambda device=device: device.game["phase"] == "open")
    assert [event["type"] for event in await saved_events(server, ann.code)].count("expired") == 1
    assert ann.view["seq"] == bo.view["seq"]


async def test_one_tap_sent_to_both_servers_counts_once(server, session, playing):
    ann = playing[0]
    twin = await Device(session, server.instance(1), ann.code, ann.token).connect()
    for n in range(10):
        tap = {"id": f"tap {n}", **(await ann.catch_up()).action("correct")}
        await asyncio.gather(ann.do("play", **tap), twin.do("play", **tap))
    assert (await ann.catch_up()).game["turn"]["steps"] == 10


async def test_joins_that_race_are_all_kept(server, session, lobby):
    async def five(n):
        for each in range(5):
            await lobby[n].do("join", name=f"{n}.{each}")

    await asyncio.gather(*map(five, range(4)))
    assert len({p["id"] for p in (await lobby[0].catch_up()).view["room"]["players"]}) == 24


async def test_without_notify_commands_are_judged_rightly_and_news_still_comes(no_hints, lobby):
    ann, bo, *_ = lobby
    await ann.do("start")
    # Bo's server hasn't heard of the start, or of the pause.
    await bo.do("play", about=ann.view["moment"], do="choose", fields={"by": "p2", "number": 3})
    await ann.do("pause")
    await bo.do("resume")
    await ann.until(lambda: ann.view["pause"] is None)
    assert ann.game["phase"] == "ready"


async def test_a_player_on_another_server_is_here_and_stays_host(server, lobby):
    ann, bo, *_ = lobby
    server.skip(60)
    await begin(ann, bo)
    players = (await bo.catch_up()).view["room"]["players"]
    assert [(p["host"], p["away"]) for p in players] == [(True, False), *[(False, False)] * 3]


@needs_model
async def test_each_computer_player_acts_once(server, session):
    [ann] = await open_room(session, server, ["Ann"])
    watcher = await Device(session, server.instance(1), ann.code).connect()
    for _ in range(3):
        await ann.do("addbot", strength="hard")
    server.deal_next("giraffe")
    await ann.do("start")
    await ann.until(lambda: ann.game["phase"] == "ready")
    assert [server.instance(n).registry.bots.running for n in (0, 1)] == [3, 3]
    await ann.play("ready")
    await ann.play("clue", text="a yellow fruit")
    # Entries that are none of its business, so that the two copies decide at different ones.
    while len(ann.game["talk"]) < 4:
        await watcher.ask("join", name="Ed")
        await watcher.do("leave")
        await asyncio.sleep(0.2)
        await ann.catch_up()
    await asyncio.sleep(1)
    said = [line["text"] for line in (await ann.catch_up()).game["talk"]]
    assert len(said) == len(set(said)) == 4
