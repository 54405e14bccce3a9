import sqlite3
from contextlib import closing

import pytest

from aliasgame.storage.sqlite.store import SqliteStore
from aliasgame.storage.store import StoreError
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
