import asyncio
import json
import random
from contextlib import AsyncExitStack
from ipaddress import ip_network

import aiohttp
import pytest

from aliasgame.policy import codes
from aliasgame.policy.limits import Limits
from aliasgame.policy.tokens import device_of, new_token
from aliasgame.protocol.commands import NewRoom
from aliasgame.server.sockets import writer
from tests.support.devices import Device, begin, behind_a_relay, open_room
from tests.support.servers import LocalServer

NAMES = ["Ann", "Bo", "Cy", "Di"]


@pytest.fixture
async def serve(db):
    """A server with the default limits, but for those given."""
    async with AsyncExitStack() as stack:

        async def serve(**limits):
            limits = {"messages_a_second": Limits().messages_a_second, **limits}
            return await stack.enter_async_context(LocalServer(db, **limits).running())

        yield serve


async def get(session, server, code, **headers):
    async with session.get(f"{server.url}/api/rooms/{code}", headers=headers) as response:
        return response.status


async def post(session, server, body=None, **headers):
    async with session.post(f"{server.url}/api/rooms", json=body or {}, headers=headers) as answer:
        return answer.status, await answer.json()


async def turned_away(session, server, code, token=None):
    socket = await session.ws_connect(f"{server.url}/api/rooms/{code}/socket")
    await socket.send_json({"type": "hello", "token": token})
    closing = await socket.receive(20)
    return closing.data, closing.extra


async def open_directly(server):
    """So that no address is known to have opened it."""
    token = new_token()
    return await server.registry.open(NewRoom(), token), token


def stand_still(server):
    now = server._steady()
    server._steady = lambda: now


async def test_a_whole_class_joins_from_one_address(serve, session):
    server = await serve()
    code, _ = await open_directly(server)

    async def pupil(n):
        assert await get(session, server, codes.new_code() if n % 2 else code) in (200, 404)
        assert await get(session, server, code) == 200
        device = await Device(session, server, code).connect()
        await device.do("join", name=f"Pupil {n}")
        return device

    pupils = await asyncio.gather(*map(pupil, range(64)))
    assert len((await pupils[0].catch_up()).view["room"]["players"]) == 64


async def test_an_address_opens_120_rooms_a_minute(serve, session):
    server = await serve()
    stand_still(server)
    for _ in range(2):
        answers = [await post(session, server) for _ in range(121)]
        assert [status for status, _ in answers] == [201] * 120 + [429]
        assert "120 rooms a minute" in answers[-1][1]["error"]
        server.skip(60)


def test_an_hours_wrong_codes_find_one_of_10000_rooms_with_under_1_percent_chance():
    drawn = ["".join(random.choice(codes._LETTERS) for _ in codes.new_code()) for _ in range(4000)]
    usable = sum(not codes._RUDE.search(code) for code in drawn) / len(drawn)
    space = usable * len(codes._LETTERS) ** len(drawn[0])
    # Each server keeps its own count, and there is room for eight.
    assert 8 * Limits().wrong_codes_an_hour * 10_000 / space < 0.01


async def test_past_the_wrong_codes_only_known_rooms_and_own_seats_open(serve, session):
    server = await serve()
    rooms = [await open_directly(server) for _ in range(103)]
    *known, (strange, _), (own, token) = rooms
    assert set(await asyncio.gather(*(get(session, server, c) for c, _ in known))) == {200}

    guesses = [codes.new_code() for _ in range(90)]
    statuses = await asyncio.gather(*(get(session, server, code) for code in guesses))
    assert sorted(statuses) == [404] * 60 + [429] * 30
    for path in (strange, f"{strange}/links", f"{strange}/lesson?language=en"):
        assert await get(session, server, path) == 429
    for code in (strange, codes.new_code()):
        assert await turned_away(session, server, code, token) == (4429, "wrong_codes")
    assert await get(session, server, known[0][0]) == 200
    assert (await Device(session, server, own, token).connect()).view["you"]["host"]
    server.skip(3601)
    assert await get(session, server, strange) == 200


@pytest.mark.parametrize(
    ("proxies", "first", "second", "is_another"),
    [
        ([], "192.0.2.1", "192.0.2.2", False),
        (["192.0.2.99"], "192.0.2.1", "192.0.2.2", False),
        (["127.0.0.1"], "192.0.2.1", "192.0.2.2", True),
        (["127.0.0.1"], "192.0.2.1", "192.0.2.2, 192.0.2.1", False),
        (["127.0.0.1"], "192.0.2.1:5000", "::ffff:192.0.2.1", False),
        (["127.0.0.1", "10.0.0.0/8"], "192.0.2.1, 10.0.0.7", "192.0.2.2, 10.0.0.7", True),
        (["127.0.0.1"], "2001:db8::1", "[2001:db8::2]:443", False),
        (["127.0.0.1"], "nonsense", "", False),
    ],
)
async def test_only_a_named_proxy_is_believed(serve, session, proxies, first, second, is_another):
    server = await serve(rooms_a_minute=1)
    server.network_config.proxies = [ip_network(each) for each in proxies]
    answers = [await post(session, server, **{"X-Forwarded-For": s}) for s in (first, second)]
    assert [status for status, _ in answers] == [201, 201 if is_another else 429]


async def test_a_strangers_forwarded_host_passes_no_origin_check(serve, session):
    headers = {"Origin": "http://elsewhere.test", "X-Forwarded-Host": "elsewhere.test"}
    assert (await post(session, await serve(), **headers))[0] == 403


async def test_sizes_names_seats_and_rooms_can_be_limited(serve, session):
    server = await serve(message_bytes=1024, nesting=4, name_length=12, seats=4, rooms=1)
    ann, *_ = await open_room(session, server, NAMES)
    assert await ann.ask("join", name="Ed") == "room_full"
    assert await ann.ask("rename", player="p1", name="x" * 13) == "long_name"
    assert await ann.ask("rename", player="p1", name="x" * 1024) == "too_large"
    assert await ann.ask("configure", changes={"themes": [[[]]]}) == "too_deep"
    await ann.do("rename", player="p1", name='[[[[\\"[[[[A')
    assert (await post(session, server))[1]["code"] == "too_many_rooms"


async def test_uploads_are_counted(serve, session):
    server = await serve(uploads_a_minute=2)
    answers = [await session.post(f"{server.url}/api/lists", data=b"cat") for _ in range(3)]
    assert [answer.status for answer in answers] == [200, 200, 429]


@pytest.mark.parametrize("limit", ["sockets", "sockets_an_address"])
async def test_past_the_sockets_one_is_told_why_until_another_leaves(serve, session, limit):
    server = await serve(**{limit: 2})
    ann, bo = await open_room(session, server, NAMES[:2])
    assert await turned_away(session, server, ann.code) == (4429, "server_full")
    await bo.close()
    await ann.until(lambda: len(p := ann.view["room"]["players"]) == 2 and p[1]["away"])
    await bo.connect()


async def test_watchers_cant_keep_a_player_out(serve, session):
    server = await serve(sockets_a_room=2)
    [ann] = await open_room(session, server, ["Ann"])
    await ann.close()
    watchers = [await Device(session, server, ann.code).connect() for _ in range(2)]
    assert await turned_away(session, server, ann.code) == (4429, "room_crowded")
    assert (await ann.connect()).player == "p1"
    await watchers[0].catch_up()


async def test_a_flood_is_refused_and_then_cut_off(serve, session):
    server = await serve()
    ann, bo = await open_room(session, server, NAMES[:2])
    stand_still(server)
    for _ in range(500):
        await bo.socket.send_json({"type": "ping"})
    answers = [json.loads(message.data) async for message in bo.socket]
    assert 190 <= sum(answer["type"] == "pong" for answer in answers) <= 200
    assert {answer["code"] for answer in answers if "code" in answer} == {"too_fast"}
    await ann.do("rename", player="p1", name="Anna")


async def test_one_that_never_reads_costs_one_update_and_is_dropped(serve, session, monkeypatch):
    server = await serve(messages_a_second=10_000)
    ann, bo = await open_room(session, server, NAMES[:2])
    async with behind_a_relay(session, server, bo) as (bo, relay):
        relay.stall(upward=False)
        [live] = server.registry.rooms
        notice = live.presence.listeners[device_of(bo.token)][-1]
        transport = notice.__self__._channel._writer._transport
        for n in range(60):
            await ann.do("join", name=f"{'🎉' * 20} {n}")
        while not transport.get_write_buffer_size():
            await ann.do("shuffle")
        for _ in range(50):
            await ann.do("shuffle")
        assert transport.get_write_buffer_size() <= max(len(f.encode()) for f in ann.frames) + 99
        monkeypatch.setattr(writer, "_STALLED_AFTER", 0)
        await ann.until(lambda: any(player["away"] for player in ann.view["room"]["players"]))


async def test_a_silent_socket_is_dropped_and_one_that_answers_isnt(serve, session, monkeypatch):
    monkeypatch.setattr(writer, "_PING_AFTER", 1)
    monkeypatch.setattr(writer, "_ANSWER_WITHIN", 2)
    server = await serve()
    ann, bo = await open_room(session, server, NAMES[:2])
    no_hello = await session.ws_connect(f"{server.url}/api/rooms/{ann.code}/socket")
    closing = asyncio.create_task(no_hello.receive(20))
    await ann.until(lambda: len(p := ann.view["room"]["players"]) == 2 and p[1]["away"])
    assert (await closing).type in (aiohttp.WSMsgType.CLOSED, aiohttp.WSMsgType.ERROR)
    await ann.catch_up()
    await bo.close()


async def test_idle_rooms_leave_memory_and_with_keep_days_unused_ones_are_deleted(place, session):
    async with LocalServer(place, keep_days=30).running() as server:
        ann, bo, *others = await open_room(session, server, NAMES)
        [ed] = await open_room(session, server, ["Ed"])
        await begin(ann, bo)
        await ann.do("pause")
        for device in (*others, bo, ann):
            await device.close()
        while sum(live.is_attended for live in server.registry.rooms) > 1:
            await asyncio.sleep(0.01)
        server.skip(301)
        await ed.catch_up()
        while not any(live.is_idle for live in server.registry.rooms):
            await asyncio.sleep(0.01)
        await server.registry.tidy()
        assert list(server.registry.codes) == [ed.code]
        server.skip(29 * 86_400)
        await server.registry.tidy()
        await ann.connect()
        await ann.do("resume")
        assert ann.word
        server.skip(2 * 86_400)
        await server.registry.tidy()
        assert [await get(session, server, each.code) for each in (ann, ed)] == [200, 404]
        async with asyncio.timeout(20):
            async for _ in ed.socket:
                pass
        assert ed.socket.closed
