"""A damaged database is noticed, and never becomes a backup."""

import json
import shutil
import sqlite3
import subprocess
from contextlib import closing
from urllib.error import HTTPError

import pytest

from aliasgame.formats.codec import is_whole
from aliasgame.storage.backup import back_up
from aliasgame.storage.store import StoreError
from tests.cli.run import aliasgame
from tests.released.fixtures import RELEASE
from tests.support.servers import ServerProcess

pytestmark = pytest.mark.full

PAGE = 4096


def overwrite(db, page):
    with db.open("r+b") as file:
        file.seek(page * PAGE)
        file.write(b"\xa5" * PAGE)


def health(server):
    try:
        return 200, server.json("/healthz")
    except HTTPError as error:
        with error:
            return error.status, json.load(error)


def served(db):
    with ServerProcess(db) as server:
        codes = [server.json("/api/rooms", {"players": ["Ann"]})["code"] for _ in range(3)]
        assert health(server)[0] == 200
        server.process.terminate()
        server.process.wait()
    return codes


def test_an_overwritten_page_is_named_by_healthz_the_log_backup_and_restore(db, tmp_path):
    served(db)
    overwrite(db, 2)
    with ServerProcess(db, stderr=subprocess.PIPE) as server:
        status, body = health(server)
        assert (status, "the database is damaged" in body["error"]) == (503, True)
        assert "damaged" in server.process.stderr.readline() + server.process.stderr.readline()
        status, _, err = aliasgame("backup", tmp_path / "copy", "--db", db)
        assert (status, "the database is damaged" in err) == (2, True)
    status, _, err = aliasgame("restore", db, "--db", tmp_path / "copy")
    assert (status, "the database is damaged" in err) == (2, True)
    assert not (tmp_path / "copy").exists()


async def test_damage_to_any_page_stops_a_backup(db, tmp_path):
    served(db)
    whole = db.read_bytes()
    for page in range(len(whole) // PAGE):
        db.write_bytes(whole)
        overwrite(db, page)
        with pytest.raises(StoreError, match=r"damaged|malformed|not a database"):
            await back_up(db, tmp_path / "copy", is_whole)
        assert not (tmp_path / "copy").exists()


def test_a_damaged_file_from_an_earlier_release_is_refused_untouched(db):
    shutil.copy(RELEASE / "games.sqlite", db)
    overwrite(db, 2)
    before = db.read_bytes()
    status, _, err = aliasgame("--port", 0, "--db", db)
    assert (status, "the database is damaged" in err, db.read_bytes()) == (2, True, before)


@pytest.mark.parametrize("change", ["DELETE FROM entries", "UPDATE entries SET body = 'torn'"])
def test_a_damaged_room_is_named_and_the_rest_saved_under_another_name(
    place, request, tmp_path, change
):
    code, *_ = served(place)
    if isinstance(place, str):
        change = change.replace("entries", "aliasgame.entries")
        request.getfixturevalue("postgres").sql(f"{change} WHERE room = '{code}'")
    else:
        with closing(sqlite3.connect(place)) as disk, disk:
            disk.execute(f"{change} WHERE room = ?", (code,))
    status, _, err = aliasgame("backup", tmp_path / "copy", "--db", place)
    assert (status, code in err, (tmp_path / "copy").exists()) == (2, True, False)
    assert aliasgame("restore", tmp_path / "copy.damaged", "--db", tmp_path / "new")[0] == 0


def test_a_table_that_postgresql_cant_read_fails_healthz_and_the_backup(postgres, url, tmp_path):
    served(url)
    with ServerProcess(url) as server:
        postgres.sql("DROP TABLE aliasgame.entries")
        status, body = health(server)
    assert (status, "entries" in body["error"]) == (503, True)
    assert aliasgame("backup", tmp_path / "copy", "--db", url)[0] == 2
