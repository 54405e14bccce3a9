"""The locked room, and a seat on a borrowed phone."""

import json

from tests.support.devices import Device


def number(device):
    return json.loads(device.frames[0])["number"]


async def test_in_a_locked_room_only_the_host_seats_anyone(server, session, lobby):
    ann, bo, cy, di = lobby
    assert await bo.ask("lock") == "not_the_host"
    await ann.do("lock")
    await ann.do("remove", player=di.player)
    stranger = await Device(session, server.door(1), ann.code).connect()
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
    namesake = await Device(session, server.door(0), ann.code).connect()
    await namesake.do("join", name="Ann")
    assert (namesake.player, namesake.word) == ("p5", None)
    borrowed = await Device(session, server.door(1), ann.code).connect()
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
    borrowed = await Device(session, server.door(0), ann.code).connect()
    await bo.catch_up()
    await bo.do("reseat", player="p1", number=number(borrowed))
    await ann.connect()
    assert (await borrowed.catch_up()).view["you"]["host"]
    assert not (await ann.catch_up()).view["you"]["host"]
