"""The store as a PostgreSQL database."""

import asyncio
import secrets
from collections.abc import Collection
from contextlib import suppress
from typing import Self

import asyncpg

from aliasgame.storage.commit_batcher import CommitBatcher
from aliasgame.storage.hosts import Hosts
from aliasgame.storage.postgres.connection import ReconnectingConnection, connect
from aliasgame.storage.postgres.peers import CHANNEL, ELSEWHERE, Peers
from aliasgame.storage.postgres.schema import prepare
from aliasgame.storage.sql_hosts import SqlHosts
from aliasgame.storage.store import (
    NO_HOST,
    Damaged,
    Follower,
    Opening,
    Rejected,
    SavedRoom,
    StoreError,
    Write,
)

_CLOSE_SECONDS = 0.5

_CREATE = """
    WITH room AS (
        INSERT INTO aliasgame.rooms
            (code, seq, used_at, bytes, is_kept, summary, host, token, address)
        VALUES ($1, 1, $3, length($2::bytea), $4, $5, $6, $7, $8)
        ON CONFLICT DO NOTHING RETURNING code
    )
    INSERT INTO aliasgame.entries SELECT code, 1, $2 FROM room RETURNING room
"""
# The UPDATE matches only while the room is at the entry before, so of two servers one alone saves.
_APPEND = f"""
    WITH moved AS (
        UPDATE aliasgame.rooms SET seq = $2, used_at = $4, deadline = $5, interrupted_at = NULL,
            is_kept = is_kept OR $7, summary = coalesce($8, summary),
            bytes = CASE WHEN $6::bytea IS NULL THEN bytes + length($3::bytea)
                ELSE length($6) + coalesce(
                    length($9::bytea),
                    (SELECT length(body) FROM aliasgame.attachments WHERE room = code),
                    0
                ) END
        WHERE code = $1 AND seq = $2::integer - 1 RETURNING code
    ), added AS (
        INSERT INTO aliasgame.entries SELECT code, $2, $3 FROM moved WHERE $6::bytea IS NULL
    ), kept AS (
        INSERT INTO aliasgame.snapshots SELECT code, $2, $6 FROM moved WHERE $6 IS NOT NULL
        ON CONFLICT (room) DO UPDATE SET seq = $2, body = $6
    ), attached AS (
        INSERT INTO aliasgame.attachments SELECT code, $9 FROM moved WHERE $9 IS NOT NULL
        ON CONFLICT (room) DO UPDATE SET body = $9
    ), folded AS (
        DELETE FROM aliasgame.entries
        WHERE $6 IS NOT NULL AND room = (SELECT code FROM moved) AND seq < $2
    )
    SELECT EXISTS (SELECT FROM moved),
        (SELECT pg_notify('{CHANNEL}', concat_ws(' ', $10::text, code, $2)) FROM moved)
"""
_LOAD = f"""
    SELECT seq,
        (SELECT body FROM aliasgame.snapshots WHERE room = code AND seq > $3),
        ARRAY(SELECT body FROM aliasgame.entries WHERE room = code AND seq > $3 ORDER BY seq),
        interrupted_at,
        CASE WHEN $3 = 0 THEN {ELSEWHERE} END,
        (SELECT attached.body FROM aliasgame.attachments attached JOIN aliasgame.snapshots snapshot
            USING (room) WHERE room = code AND snapshot.seq > $3)
    FROM aliasgame.rooms WHERE code = $1
"""
# If no server has been alive for three seconds, nobody could play, and the clocks should stop.
_BEAT = """
    WITH last AS (SELECT max(at) AS at FROM aliasgame.servers), stopped AS (
        UPDATE aliasgame.rooms SET interrupted_at = (SELECT at FROM last)
        WHERE $2 - (SELECT at FROM last) > 3 AND deadline IS NOT NULL AND interrupted_at IS NULL
    )
    INSERT INTO aliasgame.servers VALUES ($1, $2, now())
    ON CONFLICT (id) DO UPDATE SET at = $2, seen = now()
"""
_DELETE_UNUSED = """
    WITH old AS (
        DELETE FROM aliasgame.rooms WHERE code IN (
            SELECT code FROM aliasgame.rooms WHERE used_at < $1 AND ($4 OR NOT is_kept)
            LIMIT $2 FOR UPDATE SKIP LOCKED
        ) RETURNING code
    ), entries AS (DELETE FROM aliasgame.entries WHERE room IN (SELECT code FROM old)
    ), snapshots AS (DELETE FROM aliasgame.snapshots WHERE room IN (SELECT code FROM old)
    ), attached AS (DELETE FROM aliasgame.attachments WHERE room IN (SELECT code FROM old)
    ), dead AS (
        DELETE FROM aliasgame.servers WHERE seen < now() - interval '1 day' AND id <> $3
        RETURNING id
    ), presence AS (DELETE FROM aliasgame.presence WHERE server IN (SELECT id FROM dead))
    SELECT code FROM old
"""
# PostgreSQL has no quick search for damage. This reads a row of each table, through its index.
_PROBE = """
    SELECT (SELECT seq FROM aliasgame.rooms ORDER BY code LIMIT 1),
        (SELECT length(body) FROM aliasgame.entries ORDER BY room, seq LIMIT 1),
        (SELECT length(body) FROM aliasgame.snapshots ORDER BY room LIMIT 1),
        (SELECT length(body) FROM aliasgame.attachments ORDER BY room LIMIT 1),
        (SELECT length(body) FROM aliasgame.items ORDER BY host, id LIMIT 1)
"""


class PostgresStore:
    is_shared = True

    def __init__(self, url: str) -> None:
        self._url, self._name = url, secrets.token_hex(6)
        self._writes, self._reads, self._chores = (
            ReconnectingConnection(url),
            ReconnectingConnection(url),
            ReconnectingConnection(url),
        )
        self._batches = CommitBatcher(self._commit)
        self._peers: Peers | None = None
        self.hosts: Hosts = SqlHosts(self._chores.run_all)

    @classmethod
    async def open(cls, url: str) -> Self:
        db = await connect(url)
        try:
            await prepare(db)
        except (OSError, asyncpg.PostgresError, asyncpg.InterfaceError) as error:
            raise StoreError(str(error)) from None
        finally:
            db.terminate()
        return cls(url)

    async def time(self) -> float:
        [(now,)] = await self._reads.fetch("SELECT extract(epoch FROM clock_timestamp())::float8")
        return float(now)

    async def create(self, code: str, entry: bytes, at: float, opening: Opening = NO_HOST) -> bool:
        return bool(await self._writes.fetch(_CREATE, code, entry, at, *opening))

    async def append(self, write: Write) -> None:
        await self._batches.append(write)

    async def load(self, code: str, after: int = 0) -> SavedRoom | None:
        try:
            rows = await self._reads.fetch(_LOAD, code, self._name, after)
        except StoreError as error:
            # A read that got no answer leaves nothing in doubt.
            raise StoreError(str(error)) from None
        for seq, snapshot, entries, interrupted_at, devices, attachment in rows:
            elsewhere = frozenset(devices or ())
            return SavedRoom(seq, snapshot, entries, interrupted_at, elsewhere, attachment)
        return None

    async def beat(self, now: float) -> None:
        await self._writes.fetch(_BEAT, self._name, now)

    async def check(self) -> None:
        try:
            await self._chores.fetch(_PROBE)
        except Rejected as error:
            raise Damaged(str(error)) from None

    async def count(self) -> int:
        [(count,)] = await self._chores.fetch("SELECT count(*) FROM aliasgame.rooms")
        return int(count)

    async def delete(self, code: str) -> None:
        async def work(db: asyncpg.Connection) -> None:
            # The room's row first, which waits for any entry that is on its way.
            async with db.transaction():
                await db.execute("DELETE FROM aliasgame.rooms WHERE code = $1", code)
                for table in ("entries", "snapshots", "attachments", "presence"):
                    await db.execute(f"DELETE FROM aliasgame.{table} WHERE room = $1", code)
                await db.execute("SELECT pg_notify($1, $2)", CHANNEL, f"{self._name} {code}")

        await self._chores.run(work)

    async def delete_unused(self, since: float, most: int, kept_too: bool) -> list[str]:
        rows = await self._chores.fetch(_DELETE_UNUSED, since, most, self._name, kept_too)
        return [row[0] for row in rows]

    async def scrub(self, was_overwritten: bool = False) -> None:
        """The files are PostgreSQL's, which reuses their space in its own time."""

    def follow(self, follower: Follower) -> None:
        self._peers = Peers(self._url, self._name, follower)

    def announce(self, code: str, devices: Collection[str]) -> None:
        if self._peers is not None:
            self._peers.announce(code, devices)

    async def close(self) -> None:
        if self._peers is not None:
            await self._peers.close()
        with suppress(StoreError, TimeoutError):
            async with asyncio.timeout(_CLOSE_SECONDS):
                leave = "DELETE FROM aliasgame.presence WHERE server = $1"
                await self._chores.fetch(leave, self._name)
        for connection in (self._writes, self._reads, self._chores):
            connection.close()

    async def _commit(self, writes: list[Write]) -> list[bool]:
        values = [(*write, self._name) for write in writes]
        return [row[0] for row in await self._writes.run(lambda db: db.fetchmany(_APPEND, values))]
