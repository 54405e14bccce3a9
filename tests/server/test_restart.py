import asyncio
import sqlite3
from contextlib import closing

import aiohttp
import pytest

from tests.support.devices import begin, open_room
from tests.support.servers import LocalServer, ServerProcess

NAMES = ["Ann", "Bo", "Cy", "Di"]


def lasting(view):
    return {key: view[key] for key in ("moment", "game", "room", "you")}


async def test_after_kill_9_every_room_is_as_it_was_and_a_running_turn_is_paused(db, session):
    with ServerProcess(db) as server:
        waiting = await open_room(session, server, NAMES, teams=3)
        reviewing = await open_room(session, server, NAMES)
        running = await open_room(session, server, NAMES, classic={"turn_seconds": 600})
        await begin(*reviewing[:2])
        await reviewing[0].play("pass")
        ann = running[0]
        await begin(*running[:2])
        # Enough to need a snapshot and entries after it.
        for _ in range(110):
            last_tap = {"id": f"tap {ann.view['seq']}", **ann.action("correct")}
            await ann.do("play", **last_tap)
        left_at_last_tap = ann.seconds_left
        with closing(sqlite3.connect(db)) as disk:
            beats = set()
            while len(beats) < 3:
                beats.update(disk.execute("SELECT at FROM heartbeat").fetchall())
                await asyncio.sleep(0.1)
        await ann.catch_up()
        devices = [*waiting, *reviewing, *running]
        before = [lasting((await device.catch_up()).view) for device in devices]

        server.kill()
        server.start()

        for device in devices:
            await device.connect()
        assert ann.view["pause"] == {"by": None, "cause": "interrupted"}
        assert ann.word is None
        # It ran on until the last heartbeat, which came a second or more after the last tap.
        assert left_at_last_tap - 15 < ann.seconds_left < left_at_last_tap - 0.9
        assert (await reviewing[0].catch_up()).view["pause"] is None
        await ann.do("resume")
        await ann.do("play", **last_tap)
        assert [lasting((await device.catch_up()).view) for device in devices] == before


async def test_time_that_passes_while_the_server_is_off_costs_the_turn_nothing(place, session):
    server = LocalServer(place)
    async with server.running():
        ann, bo, *_ = await open_room(session, server, NAMES)
        await begin(ann, bo)
        for _ in range(20):
            server.skip(1)
            await server.registry.health.beat()
    server.skip(86_400)
    async with server.running():
        await ann.connect()
        assert ann.game["phase"] == "explaining"
        assert 30 < ann.seconds_left <= 40


async def test_sigterm_stops_the_server_cleanly(db, session):
    with ServerProcess(db) as server:
        [ann] = await open_room(session, server, ["Ann"])
        server.process.terminate()
        assert (await ann.socket.receive()).data == aiohttp.WSCloseCode.SERVICE_RESTART
        assert await asyncio.to_thread(server.process.wait, 20) == 0


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b"[1,{", "damaged"),
        (b"[3,{}]", "newer release"),
        (b'[1,{"at":0,"events":[{"type":"dealt","word":"x"}]}]', "damaged"),
    ],
)
async def test_a_room_that_cant_be_read_says_why_and_stops_no_other(db, session, body, cause):
    server = LocalServer(db)
    async with server.running():
        [bad] = await open_room(session, server, ["Ann"])
        [good] = await open_room(session, server, ["Bo"])
    with closing(sqlite3.connect(db)) as disk, disk:
        disk.execute("UPDATE entries SET body = ? WHERE room = ? AND seq = 2", (body, bad.code))
    async with server.running():
        response = await session.get(f"{server.url}/api/rooms/{bad.code}")
        assert response.status == 503
        assert cause in (await response.json())["error"]
        socket = await session.ws_connect(f"{server.url}/api/rooms/{bad.code}/socket")
        assert (await socket.receive())[1:] == (4429, "damaged")
        assert (await good.connect()).player == "p1"
