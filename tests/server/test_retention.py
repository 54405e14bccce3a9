"""What expires, what a deletion leaves, and what a list costs the disk."""

import pytest

from aliasgame.formats.codec import is_whole
from aliasgame.storage.backup import back_up
from tests.support.classes import open_class, play_turn
from tests.support.devices import Device, closing_of, open_room
from tests.support.keys import KeyHolder, words
from tests.support.servers import LocalServer

DAY = 86_400


async def rooms_of_each_kind(session, server):
    played, listed, hatted, empty = [
        (await open_room(session, server, "ABCD", hat=True, deck=True))[0] for _ in range(4)
    ]
    await played.do("start")
    await played.do("end")
    assert await listed.put("list", {"name": "", "words": words(3)}) == 200
    await hatted.do("hat", player=hatted.player, words=["teapot"])
    assert await empty.put("seen", ["cat"]) == 200
    teacher, _ = await open_class(session, server, 1)
    started = await KeyHolder(session, server).open(players=list("ABCD"), start=True)
    return [*(each.code for each in (played, listed, hatted, teacher)), started["code"]], empty.code


async def test_by_default_only_a_room_with_nothing_in_it_expires(server, session):
    kept, empty = await rooms_of_each_kind(session, server)
    assert (await Device(session, server, kept[0]).connect()).view["room"]["expires"] is None
    for days, is_there in ((29, True), (3650, False)):
        server.skip(days * DAY)
        await server.registry.tidy()
        assert bool(await server.store.load(empty)) == is_there
        assert all([await server.store.load(code) for code in kept])


async def test_serving_an_old_backup_leaves_it_whole(place, session, tmp_path):
    async with LocalServer(place).running() as server:
        kept, _ = await rooms_of_each_kind(session, server)
    await back_up(place, tmp_path / "old", is_whole)
    async with LocalServer(tmp_path / "old").running() as server:
        server.skip(400 * DAY)
        await server.registry.tidy()
        assert server.registry.saved == len(kept)


async def test_with_keep_days_the_room_says_when_it_goes(place, session):
    async with LocalServer(place, keep_days=7).running() as server:
        holder = KeyHolder(session, server)
        ann = await holder.host(players=list("ABCD"))
        server.skip(3 * DAY)
        await ann.do("start")
        await ann.do("end")
        expires = ann.view["room"]["expires"]
        assert 0 <= server.clock() + 7 * DAY - expires < 3700
        assert (await holder.view())["rooms"][0]["expires"] == expires
        server.skip(7 * DAY + 1)
        await server.registry.tidy()
        assert await closing_of(ann) == (4404, "deleted")


async def test_a_host_deletes_a_room_in_mid_turn_and_everyone_is_told(server, playing):
    ann, bo, *_ = playing
    assert (ann.view["you"]["may_delete"], bo.view["you"]["may_delete"]) == (True, False)
    await ann.do("erase")
    assert [await closing_of(each) for each in playing] == [(4404, "deleted")] * 4
    assert await server.store.load(ann.code) is None


async def test_neither_an_heir_nor_a_stand_in_can_delete_the_room(server, lobby):
    ann, bo, cy, _ = lobby
    await ann.close()
    await bo.until(lambda: bo.view["room"]["players"][0]["away"])
    server.skip(11)
    await bo.until(lambda: bo.view["you"]["host"])
    assert await bo.ask("erase") == "not_the_host"
    await bo.do("promote", player=cy.player)
    assert await cy.ask("erase") == "not_the_host"
    await (await ann.connect()).do("erase")


def on_disk(db):
    return b"".join(file.read_bytes() for file in db.parent.glob(f"{db.name}*"))


async def test_a_deleted_class_and_list_are_in_no_file_while_the_server_runs(db, session):
    async with LocalServer(db).running() as server:
        holder = KeyHolder(session, server)
        listed = await holder.save("Ours", words(500, "Zebedee"))
        others = await open_room(session, server, "ABCD")
        teacher, pupils = await open_class(session, server, 8, by_hand=4)
        await teacher.do("start")
        await play_turn(pupils[:4], ["skip", "correct"])
        assert b"Pupil 7" in on_disk(db)
        await teacher.do("erase")
        assert (b"Pupil" in on_disk(db), b"Zebedee" in on_disk(db)) == (False, True)
        await holder.json("DELETE", f"host/lists/{listed['id']}")
        assert b"Zebedee" not in on_disk(db)
        await others[0].do("start")


@pytest.mark.parametrize("what", ["list", "seen"])
async def test_new_words_take_the_place_of_the_old(server, session, what):
    [ann] = await open_room(session, server, ["Ann"])
    for n in range(8):
        entries = words(2000, f"list{n}")
        body = {"name": "", "words": entries} if what == "list" else [e["word"] for e in entries]
        assert await ann.put(what, body) == 200
    found = await server.store.load(ann.code)
    stored = b"".join([found.snapshot, found.attachment, *found.entries])
    assert [stored.count(b"list%d " % n) for n in range(8)] == [0] * 7 + [2000]


async def test_eight_of_the_longest_lists_cost_the_disk_no_more_than_the_first_two(db, session):
    async with LocalServer(db).running() as server:
        [ann], sizes = await open_room(session, server, ["Ann"]), []
        for n in range(8):
            assert await ann.put("list", {"name": "", "words": words(50_000, f"{n}" * 40)}) == 200
            sizes.append(len(on_disk(db)))
    assert max(sizes) < 1.1 * sizes[1] < 10_000_000


async def test_a_deleted_games_results_are_in_no_file(db, session):
    async with LocalServer(db).running() as server:
        await server.store.scrub()
        teacher, pupils = await open_class(session, server, 4, deck=False)
        await teacher.put("list", {"name": "Week of the quagga", "words": words(9)})
        await teacher.do("start")
        await play_turn(pupils, ["skip"])
        await teacher.do("end")
        await teacher.put("list", {"name": "", "words": []})
        assert b"Week of the quagga" in on_disk(db)
        await teacher.do("discard", game=1)
        assert b"Week of the quagga" not in on_disk(db)
