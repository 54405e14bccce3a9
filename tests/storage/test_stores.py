"""One suite for every store."""

import asyncio
from contextlib import asynccontextmanager

import pytest

from aliasgame.storage.backup import back_up, restore
from aliasgame.storage.hosts import LEAST_BYTES, Deployment, Item
from aliasgame.storage.indexeddb.store import IndexedDbStore
from aliasgame.storage.opening import open_store, shown
from aliasgame.storage.store import Behind, Opening, SavedRoom, StoreError, Write
from tests.support.indexeddb import REFUSED, Tab, tab

IN_A_BROWSER = pytest.param("indexeddb", marks=pytest.mark.full)


@pytest.fixture
async def browser_tab(tmp_path):
    async with tab(tmp_path) as opened:
        yield opened


@pytest.fixture(params=["sqlite", pytest.param("postgres", marks=pytest.mark.full), IN_A_BROWSER])
def anywhere(request):
    names = {"sqlite": "db", "postgres": "url", "indexeddb": "browser_tab"}
    return request.getfixturevalue(names[request.param])


@asynccontextmanager
async def opened(place):
    is_tab = isinstance(place, Tab)
    store = await (IndexedDbStore.open(await place.records()) if is_tab else open_store(place))
    try:
        yield store
    finally:
        await store.close()


async def test_a_snapshot_takes_the_place_of_the_entries_before_it(anywhere):
    async with opened(anywhere) as store:
        assert await store.create("ROOM", b"1", 0)
        assert not await store.create("ROOM", b"again", 0)
        await store.append(Write("ROOM", 2, b"2", 0))
        assert await store.load("ROOM") == SavedRoom(2, None, [b"1", b"2"])
        assert await store.load("ROOM", after=1) == SavedRoom(2, None, [b"2"])
        await store.append(Write("ROOM", 3, b"3", 0, snapshot=b"up to 3"))
        await store.append(Write("ROOM", 4, b"\0\xff", 0))
    async with opened(anywhere) as store:
        for after in (0, 2):
            assert await store.load("ROOM", after) == SavedRoom(4, b"up to 3", [b"\0\xff"])
        assert await store.load("ROOM", after=3) == SavedRoom(4, None, [b"\0\xff"])
        assert await store.load("OTHER") is None


@pytest.mark.parametrize("seq", [2, 3, 5])
async def test_only_the_next_entry_is_taken_even_where_the_last_are_folded_away(anywhere, seq):
    async with opened(anywhere) as store:
        await store.create("ROOM", b"1", 0)
        await store.append(Write("ROOM", 2, b"2", 0))
        await store.append(Write("ROOM", 3, b"3", 0, snapshot=b"up to 3"))
        with pytest.raises(Behind):
            await store.append(Write("ROOM", seq, b"late", 0, snapshot=b"late"))
        assert await store.load("ROOM") == SavedRoom(3, b"up to 3", [])


async def test_one_failed_write_leaves_those_beside_it_whole(anywhere):
    async with opened(anywhere) as store:
        codes = [f"R{n}" for n in range(50)]
        await asyncio.gather(*(store.create(code, b"1", 0) for code in codes))
        bad = REFUSED if isinstance(anywhere, Tab) else None
        writes = [store.append(Write(c, 2, bad if c == "R25" else b"2", 0)) for c in codes]
        results = await asyncio.gather(*writes, return_exceptions=True)
        assert [n for n, result in enumerate(results) if isinstance(result, StoreError)] == [25]
        assert [(await store.load(code)).seq for code in codes] == [2] * 25 + [1] + [2] * 24


async def test_an_interruption_keeps_its_time_until_the_room_is_written_to(anywhere):
    async with opened(anywhere) as store:
        for code in ("RUNNING", "IDLE"):
            await store.create(code, b"1", 100)
        await store.append(Write("RUNNING", 2, b"2", 100, deadline=160))
        await store.beat(110.0)
    async with opened(anywhere) as store:
        await store.beat(9999.0)
    async with opened(anywhere) as store:
        await store.beat(99999.0)
        assert (await store.load("RUNNING")).interrupted_at == 110.0
        assert (await store.load("IDLE")).interrupted_at is None
        await store.append(Write("RUNNING", 3, b"3", 99999))
        assert (await store.load("RUNNING")).interrupted_at is None


async def test_unused_rooms_are_deleted_whole(anywhere):
    async with opened(anywhere) as store:
        for code in ("OLD", "USED"):
            await store.create(code, b"1", 10)
        await store.append(Write("OLD", 2, b"2", 20, snapshot=b"up to 2"))
        await store.append(Write("OLD", 3, b"3", 30))
        await store.append(Write("USED", 2, b"2", 50))
        assert await store.delete_unused(40, 10, kept_too=False) == ["OLD"]
        assert await store.count() == 1
        assert await store.create("OLD", b"new", 60)
        assert await store.load("OLD") == SavedRoom(1, None, [b"new"])


async def test_an_attachment_comes_with_each_later_snapshot_and_counts_in_the_size(anywhere):
    async with opened(anywhere) as store:
        await store.create("ROOM", b"1", 0, Opening(host="ann", address="home"))
        assert await store.hosts.bytes_of_host("ann") == LEAST_BYTES
        await store.append(Write("ROOM", 2, b"", 0, snapshot=b"2", attachment=bytes(50_000)))
        await store.append(Write("ROOM", 3, b"", 0, snapshot=b"up to 3"))
        await store.append(Write("ROOM", 4, b"4", 0))
    async with opened(anywhere) as store:
        assert await store.load("ROOM") == SavedRoom(
            4, b"up to 3", [b"4"], attachment=bytes(50_000)
        )
        assert await store.hosts.bytes_of_address("home") == 50_008


async def test_a_kept_room_outlives_the_unused_and_is_listed_for_its_host(anywhere):
    async with opened(anywhere) as store:
        for at, code in enumerate(("KEPT", "EMPTY", "LATE")):
            await store.create(code, b"1", at, Opening(summary=b"new", host="ann", token=b"t"))
        await store.append(Write("KEPT", 2, b"2", 5, is_kept=True, summary=b"played"))
        await store.append(Write("KEPT", 3, b"3", 6))
        await store.append(Write("LATE", 2, b"2", 50))
        assert await store.delete_unused(40, 10, kept_too=False) == ["EMPTY"]
        listed = [(room.code, room.summary) for room in await store.hosts.rooms("ann")]
        assert listed == [("LATE", b"new"), ("KEPT", b"played")]
        kept = await store.hosts.room("KEPT")
        await store.hosts.assign(kept, "bo", b"his")
        await store.hosts.assign(kept, "cy", b"too late")
        await store.delete("LATE")
    async with opened(anywhere) as store:
        assert await store.hosts.rooms("ann") == []
        assert await store.hosts.rooms("bo") == [kept._replace(host="bo", token=b"his")]


async def test_all_that_a_host_has_moves_to_another_key(anywhere):
    async with opened(anywhere) as store:
        hosts = store.hosts
        await hosts.begin(Deployment("old key", "salt", "here"))
        await hosts.begin(Deployment("ignored", "ignored", "there"))
        await store.create("ROOM", b"1", 0, Opening(host="ann", token=b"old"))
        for host, item in (("ann", "own"), ("ann", "both"), ("bo", "both"), ("ann", "owned")):
            await hosts.write(Item(host, item, None, item.encode(), host.encode()))
        await hosts.delete("ann", "own")
        mark = Item("ann", "moved", None, b"", b"to bo")
        await hosts.move("ann", "bo", {"ROOM": b"new"}, [mark], ("old key", "new key"))
    async with opened(anywhere) as store:
        hosts = store.hosts
        assert await hosts.deployment() == Deployment("new key", "salt", "there")
        assert await hosts.summaries("ann") == {"moved": b""}
        assert await hosts.summaries("bo") == {"both": b"both", "owned": b"owned"}
        bodies = [await hosts.read("bo", item) for item in ("both", "owned", "own")]
        assert bodies == [b"bo", b"ann", None]
        assert [room.token for room in await hosts.rooms("bo")] == [b"new"]


@pytest.mark.full
async def test_of_two_tabs_only_the_first_to_write_can(browser_tab):
    async with opened(browser_tab) as store:
        await store.create("ROOM", b"1", 0)
    async with opened(browser_tab) as first, opened(browser_tab) as second:
        await second.append(Write("ROOM", 2, b"second", 0))
        with pytest.raises(StoreError, match="Another tab"):
            await first.append(Write("ROOM", 2, b"first", 0))
        assert await second.load("ROOM") == SavedRoom(2, None, [b"1", b"second"])


async def test_a_backup_taken_during_play_is_of_one_moment(place, tmp_path):
    async def play():
        for seq in range(2, 10**6):
            snapshot = b"%d" % seq if seq % 5 == 0 else None
            await store.append(Write("ROOM", seq, b"%d" % seq, 0, snapshot=snapshot))

    async with opened(place) as store:
        await store.create("ROOM", b"1", 0)
        playing = asyncio.create_task(play())
        for n in range(5):
            least = (await store.load("ROOM")).seq
            copying = back_up(place, tmp_path / f"{n}.sqlite", bytes.isdigit)
            assert await asyncio.to_thread(asyncio.run, copying) == 1
            async with opened(tmp_path / f"{n}.sqlite") as copy:
                seq, snapshot, entries, *_ = await copy.load("ROOM")
            assert seq >= least
            assert list(map(int, entries)) == list(range(int(snapshot or 0) + 1, seq + 1))
        playing.cancel()


async def test_a_backup_is_restored_but_never_over_rooms(place, tmp_path):
    async with opened(tmp_path / "copy.sqlite") as store:
        await store.create("ROOM", b"1", 0)
        await store.append(Write("ROOM", 2, b"2", 0, snapshot=b"up to 2"))
        await store.append(Write("ROOM", 3, b"3", 0, deadline=60))
        await store.beat(20)
    assert await restore(tmp_path / "copy.sqlite", place) == 1
    with pytest.raises(StoreError, match="already"):
        await restore(tmp_path / "copy.sqlite", place)
    async with opened(place) as store:
        assert await store.load("ROOM") == SavedRoom(3, b"up to 2", [b"3"], 20)


def test_no_password_is_shown():
    assert shown("postgresql://ann:p@ss?/word@db:5/games?password=x") == "postgresql://db:5/games"
