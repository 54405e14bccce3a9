"""While the store is down, and after."""

import asyncio

from tests.support.devices import begin, open_room
from tests.support.disks import full_disk
from tests.support.relay import Relay
from tests.support.servers import ServerProcess

NAMES = ["Ann", "Bo", "Cy", "Di"]


async def test_a_full_disk_is_told_loses_nothing_and_costs_the_turn_no_time(
    request, place, session
):
    postgres = request.getfixturevalue("postgres") if isinstance(place, str) else None
    with ServerProcess(place) as server:
        ann, bo, *_ = await open_room(session, server, NAMES)
        await begin(ann, bo)
        word = ann.word
        with full_disk(server, postgres):
            assert (await bo.receive("saving"))["works"] is False
            await ann.catch_up()
            left = ann.seconds_left
            assert await ann.ask("play", **ann.action("correct")) == "not_saved"
            health = await session.get(f"{server.url}/healthz")
            assert (health.status, (await health.json())["code"]) == (503, "store_down")
            assert (await session.post(f"{server.url}/api/rooms", json={})).status == 503
            assert b"aliasgame_store_up 0.0" in server.fetch("/metrics")
            await asyncio.sleep(2.2)
        assert (await bo.receive("saving"))["works"] is True
        await ann.until(lambda: ann.view["pause"])
        assert ann.seconds_left >= left
        await ann.do("resume")
        assert (ann.word, ann.game["turn"]["cards"]) == (word, [])
        assert server.json("/healthz") == {"ok": True}


async def test_on_sigterm_players_carry_on_at_another_server(url, session):
    with ServerProcess(url) as first, ServerProcess(url) as second:
        ann, bo, *_ = await open_room(session, first, NAMES)
        await begin(ann, bo)
        word = ann.word
        first.process.terminate()
        async for _ in ann.socket:
            pass
        assert ann.socket.close_code == 1012
        ann._server = second
        assert ((await ann.connect()).word, ann.view["pause"]) == (word, None)
        await ann.play("correct")
        assert await asyncio.to_thread(first.process.wait, 20) == 0


async def test_sigterm_ends_a_server_whose_database_hangs(postgres, url, session):
    with (
        Relay(postgres.port) as relay,
        ServerProcess(url.replace(str(postgres.port), str(relay.port))) as server,
    ):
        [ann] = await open_room(session, server, ["Ann"])
        relay.stall()
        await ann.socket.send_json({"type": "join", "id": "x", "name": "Bo"})
        server.process.terminate()
        assert await asyncio.to_thread(server.process.wait, 20) == 0
