import asyncio
import sqlite3
from contextlib import asynccontextmanager, closing

import pytest

from aliasgame.storage.sqlite import SqliteStore
from aliasgame.storage.store import SavedRoom, StoreError


@asynccontextmanager
async def opened(db):
    store = SqliteStore(db)
    try:
        yield store
    finally:
        await store.close()


async def test_a_room_comes_back_from_its_snapshot_and_the_entries_after_it(db):
    async with opened(db) as store:
        assert await store.create("ROOM", b"1")
        assert not await store.create("ROOM", b"again")
        await store.append("ROOM", 2, b"2", None, None)
        assert await store.load("ROOM") == SavedRoom(None, [b"1", b"2"], None)
        await store.append("ROOM", 3, b"3", None, b"up to 3")
        await store.append("ROOM", 4, b"4", None, None)
    async with opened(db) as store:
        assert await store.load("ROOM") == SavedRoom(b"up to 3", [b"4"], None)
        assert await store.load("OTHER") is None


async def test_one_failed_write_leaves_those_beside_it_whole(db):
    async with opened(db) as store:
        codes = [f"R{n}" for n in range(50)]
        await asyncio.gather(*(store.create(code, b"1") for code in codes))
        writes = [store.append(code, 1 if code == "R25" else 2, b"2", None, None) for code in codes]
        results = await asyncio.gather(*writes, return_exceptions=True)
        assert [n for n, result in enumerate(results) if isinstance(result, StoreError)] == [25]
        lengths = [len((await store.load(code)).entries) for code in codes]
        assert lengths == [2] * 25 + [1] + [2] * 24


async def test_an_interruption_keeps_its_time_until_the_room_is_written_to(db):
    async with opened(db) as store:
        for code in ("RUNNING", "IDLE"):
            await store.create(code, b"1")
        await store.append("RUNNING", 2, b"2", 160.0, None)
        await store.beat(110.0)
    async with opened(db) as store:
        await store.beat(9999.0)
    async with opened(db) as store:
        assert (await store.load("RUNNING")).interrupted_at == 110.0
        assert (await store.load("IDLE")).interrupted_at is None
        await store.append("RUNNING", 3, b"3", None, None)
        assert (await store.load("RUNNING")).interrupted_at is None


async def test_a_second_server_on_the_file_is_refused(db):
    async with opened(db):
        with pytest.raises(StoreError, match="already running"):
            SqliteStore(db)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ("PRAGMA user_version = 99", "newer release"),
        ("PRAGMA application_id = 7", "another program"),
    ],
)
async def test_a_file_that_isnt_ours_to_change_is_refused_untouched(db, change, cause):
    async with opened(db):
        pass
    with closing(sqlite3.connect(db)) as other:
        other.execute(change)
    before = db.read_bytes()
    with pytest.raises(StoreError, match=cause):
        SqliteStore(db)
    assert db.read_bytes() == before
