"""The tables, in a schema of their own. `version` counts the migrations that they have had."""

import asyncpg

from aliasgame.storage.store import StoreError

_LOCK = int.from_bytes(b"ALIA", "big")

# Append only: a released step never changes.
_MIGRATIONS = (
    """
    CREATE SCHEMA IF NOT EXISTS aliasgame;
    CREATE TABLE aliasgame.version (number integer NOT NULL);
    INSERT INTO aliasgame.version VALUES (0);
    CREATE TABLE aliasgame.rooms (
        code text PRIMARY KEY,
        seq integer NOT NULL,
        used_at float8 NOT NULL,
        deadline float8,
        interrupted_at float8
    ) WITH (fillfactor = 70);
    CREATE TABLE aliasgame.entries (
        room text, seq integer, body bytea NOT NULL, PRIMARY KEY (room, seq)
    );
    CREATE TABLE aliasgame.snapshots (
        room text PRIMARY KEY, seq integer NOT NULL, body bytea NOT NULL
    );
    CREATE TABLE aliasgame.servers (
        id text PRIMARY KEY, at float8 NOT NULL, seen timestamptz NOT NULL
    );
    CREATE TABLE aliasgame.presence (
        room text, server text, devices text[] NOT NULL, PRIMARY KEY (room, server)
    );
    """,
    # A room from before can't be told to be empty without reading it, so each is kept.
    """
    ALTER TABLE aliasgame.rooms
        ADD is_kept boolean NOT NULL DEFAULT true,
        ADD bytes integer NOT NULL DEFAULT 0,
        ADD host text,
        ADD token bytea,
        ADD address text,
        ADD summary bytea;
    UPDATE aliasgame.rooms SET bytes =
        (SELECT coalesce(sum(length(body)), 0) FROM aliasgame.entries WHERE room = code)
        + (SELECT coalesce(sum(length(body)), 0) FROM aliasgame.snapshots WHERE room = code);
    CREATE INDEX ON aliasgame.rooms (host);
    CREATE INDEX ON aliasgame.rooms (address);
    CREATE TABLE aliasgame.attachments (room text PRIMARY KEY, body bytea NOT NULL);
    CREATE TABLE aliasgame.items (
        host text,
        id text,
        address text,
        bytes integer NOT NULL,
        summary bytea NOT NULL,
        body bytea NOT NULL,
        PRIMARY KEY (host, id)
    );
    CREATE INDEX ON aliasgame.items (address);
    CREATE TABLE aliasgame.deployment (
        id integer PRIMARY KEY, owner_key text NOT NULL, salt text NOT NULL, url text NOT NULL
    );
    """,
)


async def prepare(db: asyncpg.Connection) -> None:
    """Makes the schema current, whole or not at all. Servers that start together take turns."""
    async with db.transaction():
        await db.execute("SELECT pg_advisory_xact_lock($1)", _LOCK)
        version = await version_of(db)
        for number, step in enumerate(_MIGRATIONS[version:], version + 1):
            await db.execute(f"{step} UPDATE aliasgame.version SET number = {number}")


async def version_of(db: asyncpg.Connection) -> int:
    """Raises `StoreError` if the database is from a newer release."""
    # A query, where to_regclass could answer from a cache that is older than the lock.
    found = "SELECT 1 FROM pg_tables WHERE schemaname = 'aliasgame' AND tablename = 'version'"
    if not await db.fetchval(found):
        return 0
    version: int = await db.fetchval("SELECT number FROM aliasgame.version")
    if version > len(_MIGRATIONS):
        raise StoreError("a newer release of aliasgame wrote it; upgrade to open it")
    return version
