import asyncio

import pytest

from aliasgame.storage.opening import open_store
from aliasgame.storage.postgres import schema
from aliasgame.storage.store import Behind, StoreError, Unconfirmed, Write
from tests.storage.test_stores import opened
from tests.support.postgres import free_port
from tests.support.relay import Relay


async def test_servers_that_start_together_migrate_once(postgres, url, monkeypatch):
    async def start_four():
        for store in await asyncio.gather(*(open_store(url) for _ in range(4))):
            await store.create("ROOM", b"1", 0)
            await store.close()

    await start_four()
    later = "ALTER TABLE aliasgame.rooms ADD colour text DEFAULT 'red';"
    monkeypatch.setattr(schema, "_MIGRATIONS", (*schema._MIGRATIONS, later))
    await start_four()
    assert postgres.sql("SELECT code, colour FROM aliasgame.rooms") == "ROOM|red"


async def test_a_newer_releases_database_is_refused_untouched(postgres, url):
    postgres.sql("CREATE SCHEMA aliasgame; CREATE TABLE aliasgame.version AS SELECT 99 AS number")
    with pytest.raises(StoreError, match="newer release"):
        await open_store(url)
    tables = "SELECT tablename FROM pg_tables WHERE schemaname = 'aliasgame'"
    assert postgres.sql(f"{tables}; TABLE aliasgame.version").split() == ["version", "99"]


async def test_of_two_servers_writes_exactly_one_is_taken(url):
    codes = [f"R{n}" for n in range(40)]
    async with opened(url) as one, opened(url) as two:
        await asyncio.gather(*(one.create(code, b"1", 0) for code in codes))
        for seq in range(2, 8):
            writes = [one.append(Write(code, seq, b"one", 0)) for code in codes]
            writes += [two.append(Write(code, seq, b"two", 0)) for code in reversed(codes)]
            results = await asyncio.gather(*writes, return_exceptions=True)
            for code, first, second in zip(codes, results, reversed(results), strict=False):
                assert {type(first), type(second)} == {type(None), Behind}
                winner = b"one" if first is None else b"two"
                assert (await two.load(code, seq - 1)).entries == [winner]


async def test_a_write_whose_answer_is_lost_isnt_called_undone(postgres, url):
    with Relay(postgres.port) as relay:
        async with opened(url.replace(str(postgres.port), str(relay.port))) as store:
            await store.create("ROOM", b"1", 0)
            await store.append(Write("ROOM", 2, b"2", 0))
            await store.load("ROOM")
            relay.stall(upward=False)
            with pytest.raises(Unconfirmed):
                await store.append(Write("ROOM", 3, b"3", 0))
            relay.flow()
            assert (await store.load("ROOM")).seq == 3


@pytest.mark.parametrize("host", ["127.0.0.1:{}", "127.0.0.1:port", "[::1"])
async def test_a_wrong_address_is_named_without_its_password(host):
    with pytest.raises(StoreError, match="can't keep games in postgresql://") as raised:
        await open_store(f"postgresql://ann:hunter2@{host.format(free_port())}/games")
    assert "hunter2" not in str(raised.value)
