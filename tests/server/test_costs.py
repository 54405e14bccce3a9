"""What a move costs must not grow with the talk or with the room's list."""

from tests.support.devices import Device, begin, open_room
from tests.support.keys import words
from tests.support.marks import one_server


@one_server
async def test_in_a_full_typed_room_a_guess_sends_each_device_under_4_kb(server, session):
    settings = {"typed": True, "classic": {"turn_seconds": 3600}}
    ann, bo, cy, _ = await open_room(session, server, "ABCD", **settings)
    for n in range(60):
        await bo.do("join", name=f"Guest {n}")
    await begin(ann, bo)
    for device in (ann, bo, cy):
        (await device.catch_up()).frames.clear()
    for n in range(230):
        server.skip(1)
        assert await cy.says("guess", f"not this one {n}") is None
        await ann.catch_up()
        await bo.catch_up()
    for device in (ann, bo, cy):
        assert max(len(frame.encode()) for frame in device.frames) < 4000
        fresh = await Device(session, server, ann.code, device.token).connect()
        assert (device.game, device.view["you"]) == (fresh.game, fresh.view["you"])
    assert len(ann.game["talk"]) == len(ann.view["you"]["talk"]["lines"]) == 200


async def test_a_list_is_written_once_and_not_with_each_snapshot(server, session, monkeypatch):
    ann, bo, *_ = await open_room(session, server, "ABCD", deck=False, classic={"free_skips": True})
    assert await ann.put("list", {"name": "Long", "words": words(20_000)}) == 200
    writes, append = [], server.store.append
    monkeypatch.setattr(server.store, "append", lambda write: writes.append(write) or append(write))
    await begin(ann, bo)
    for _ in range(100):
        await ann.play("skip")
    [snapshot] = [write.snapshot for write in writes if write.snapshot]
    assert (len(snapshot) < 50_000, any(write.attachment for write in writes)) == (True, False)
    assert len((await server.store.load(ann.code)).attachment) > 200_000
