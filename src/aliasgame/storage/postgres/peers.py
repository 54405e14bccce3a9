"""What the servers tell each other: that a room has moved on, and who is connected where.

NOTIFY is only a hint. A poll finds whatever it has missed.
"""

import asyncio
import logging
import sys
from collections.abc import Collection
from contextlib import suppress

import asyncpg

from aliasgame.storage.postgres.connection import ReconnectingConnection
from aliasgame.storage.store import Follower, StoreError

_log = logging.getLogger(__name__)

CHANNEL = "aliasgame"
ELSEWHERE = """ARRAY(
    SELECT unnest(devices) FROM aliasgame.presence JOIN aliasgame.servers ON id = server
    WHERE room = code AND server <> $2 AND seen > now() - interval '4 seconds'
)"""
"""The devices of the room `code` on living servers other than $2."""

_POLL_SECONDS, _RETRY_SECONDS = 2.0, 0.25
_POLL = f"SELECT code, seq, {ELSEWHERE} FROM aliasgame.rooms WHERE code = ANY($1)"
_ANNOUNCE = f"""
    WITH gone AS (
        DELETE FROM aliasgame.presence WHERE room = $1 AND server = $2 AND $3::text[] = '{{}}'
    ), here AS (
        INSERT INTO aliasgame.presence SELECT $1, $2, $3 WHERE $3 <> '{{}}'
        ON CONFLICT (room, server) DO UPDATE SET devices = $3
    )
    SELECT pg_notify('{CHANNEL}', $2 || ' ' || $1)
"""


class Peers:
    def __init__(self, url: str, name: str, follower: Follower) -> None:
        self._name, self._follower = name, follower
        self._line = ReconnectingConnection(url, self._listen)
        self._here: dict[str, tuple[str, ...]] = {}
        self._unsent: set[str] = set()
        self._unread: set[str] = set()
        self._wanted = asyncio.Event()
        self._task = asyncio.create_task(self._keep_in_touch())

    def announce(self, code: str, devices: Collection[str]) -> None:
        if tuple(devices) != self._here.get(code, ()):
            self._here[code] = tuple(devices)
            self._unsent.add(code)
        self.look_at(code)

    def look_at(self, code: str) -> None:
        self._unread.add(code)
        self._wanted.set()

    async def close(self) -> None:
        self._task.cancel()
        await asyncio.wait([self._task])
        self._line.close()

    async def _listen(self, db: asyncpg.Connection) -> None:
        await db.add_listener(CHANNEL, self._hinted)
        self._unsent.update(self._here)

    def _hinted(self, _db: object, _pid: int, _channel: str, hint: str) -> None:
        match hint.split():
            case [sender, code, seq] if sender != self._name and seq.isdecimal():
                self._follower.hear(code, int(seq), None)
            case [sender, code] if sender != self._name and code in self._follower.codes:
                self.look_at(code)

    async def _keep_in_touch(self) -> None:
        loop, due = asyncio.get_running_loop(), 0.0
        while True:
            self._wanted.clear()
            if loop.time() >= due:
                self._unread.update(self._follower.codes)
                due = loop.time() + _POLL_SECONDS
            try:
                await self._line.run(self._exchange)
            except StoreError as error:
                _log.debug("The other servers couldn't be heard: %s", error)
                self._unsent.update(self._here)
                due = 0.0
                await asyncio.sleep(_RETRY_SECONDS)
            with suppress(TimeoutError):
                async with asyncio.timeout(max(0, due - loop.time())):
                    await self._wanted.wait()

    async def _exchange(self, db: asyncpg.Connection) -> None:
        unsent, self._unsent = self._unsent, set()
        if unsent:
            await db.executemany(_ANNOUNCE, [(c, self._name, self._here[c]) for c in unsent])
        for code in unsent - self._unsent:
            if not self._here[code]:
                del self._here[code]
        unread, self._unread = self._unread, set()
        for code, seq, devices in await db.fetch(_POLL, unread, self._name):
            self._follower.hear(code, seq, frozenset(devices))
            unread.discard(code)
        # These are gone, as their copies will find when they look for an entry that far on.
        for code in unread:
            self._follower.hear(code, sys.maxsize, None)
