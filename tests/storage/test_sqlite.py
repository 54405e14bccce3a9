import asyncio
import sqlite3
from contextlib import closing
from random import Random

import pytest

from aliasgame.storage.backup import back_up, restore
from aliasgame.storage.sqlite import scrubbing
from aliasgame.storage.sqlite.store import SqliteStore
from aliasgame.storage.store import StoreError, Write
from tests.storage.test_stores import opened


async def test_a_second_server_on_the_file_is_refused(db):
    async with opened(db):
        db.with_name("link").symlink_to(db)
        for name in (db, db.with_name("link")):
            with pytest.raises(StoreError, match="already running"):
                SqliteStore(name)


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


async def many_rooms(store):
    """Their rows take turns, so that SQLite moves them from page to page."""
    random, seqs = Random(0), {f"ROOM{n:02}": 1 for n in range(40)}
    for code in seqs:
        await store.create(code, b"1", 0)
    for _ in range(125):
        writes = []
        for code in random.sample(list(seqs), 30):
            seqs[code] += 1
            body = f"name of {code}".encode().ljust(random.randint(50, 600))
            writes.append(
                Write(code, seqs[code], body, 0, None, body if seqs[code] == 70 else None)
            )
        await asyncio.gather(*map(store.append, writes))
    return list(seqs)


def has_name(db, code):
    return any(f"name of {code}".encode() in f.read_bytes() for f in db.parent.glob("games*"))


async def test_no_copy_of_a_deleted_row_is_left_behind(db, monkeypatch):
    monkeypatch.setattr(scrubbing, "_REST_FACTOR", 0)
    async with opened(db) as store:
        for code in await many_rooms(store):
            assert has_name(db, code)
            await store.delete(code)
            await store.scrub()
            assert not has_name(db, code)


async def test_a_large_file_is_rewritten_once_nobody_plays_even_after_a_restart(db, monkeypatch):
    monkeypatch.setattr(scrubbing, "_MOST_BYTES_AT_ONCE", 0)
    async with opened(db) as store:
        codes = await many_rooms(store)
        for code in codes:
            await store.delete(code)
        await store.scrub()
        assert db.stat().st_size > 500_000
    monkeypatch.setattr(scrubbing, "_QUIET_SECONDS", 0)
    async with opened(db) as store:
        await store.scrub()
        assert db.stat().st_size < 100_000


async def test_the_database_and_its_backups_are_their_users_alone(db, tmp_path):
    async with opened(db):
        pass
    db.chmod(0o644)
    new = tmp_path / "new" / "games.sqlite"
    async with opened(db) as store, opened(new):
        await store.create("ROOM", b"1", 0)
        await back_up(db, tmp_path / "copy.sqlite", bytes.isdigit)
        await restore(tmp_path / "copy.sqlite", tmp_path / "restored.sqlite")
        files = [file for file in tmp_path.rglob("*.sqlite*") if file.suffix != ".lock"]
        assert len(files) == 8
        assert {file.stat().st_mode & 0o777 for file in files} == {0o600}
        assert new.parent.stat().st_mode & 0o777 == 0o700
