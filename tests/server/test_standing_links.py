"""A group's link outlives its room."""

import asyncio

from tests.support.devices import Device, closing_of, open_room
from tests.support.servers import LocalServer


async def reopen(session, server, code):
    async with session.post(f"{server.url}/api/rooms", json={"code": code}) as response:
        return response.status, await response.json()


async def test_all_who_follow_a_dead_link_meet_in_one_empty_room(server, session):
    ann, bo = await open_room(session, server, ["Ann", "Bo"])
    await ann.socket.send_json({"type": "erase", "id": "1"})
    assert [await closing_of(each) for each in (ann, bo)] == [(4404, "deleted")] * 2
    tries = (reopen(session, server.instance(n), ann.code.lower()) for n in range(4))
    opened, *late = sorted(await asyncio.gather(*tries), key=lambda each: each[0])
    assert (opened[0], opened[1]["code"]) == (201, ann.code)
    assert [(status, body["code"]) for status, body in late] == [(409, "code_taken")] * 3
    old = await Device(session, server.instance(1), ann.code, ann.token).connect()
    assert (old.view["you"]["host"], old.view["room"]["players"]) == (False, [])


async def test_only_a_code_that_a_room_can_have_had_is_opened(server, session):
    for code in ("", "hello", "FVCKBCD", "../../x"):
        status, body = await reopen(session, server, code)
        assert (status, body["code"]) == (400, "not_a_code")


async def test_opening_is_no_way_to_guess_codes(db, session):
    async with LocalServer(db, wrong_codes_an_hour=2).running() as server:
        answers = [await reopen(session, server, f"BCDFGH{last}") for last in "BCD"]
    assert [status for status, _ in answers] == [201, 201, 429]
