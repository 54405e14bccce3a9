"""Takes what has been deleted out of the file and its log.

`secure_delete` zeroes a row where it lies. But SQLite moves rows between pages and can leave the
old copy behind, so only rewriting the file (VACUUM) is sure to remove everything.
"""

import asyncio
import logging
import sqlite3
import time
from functools import partial

from aliasgame.storage.sqlite.thread import DatabaseThread
from aliasgame.storage.store import StoreError

_log = logging.getLogger(__name__)

# Every room waits while the file is rewritten, so a larger file waits until nobody is playing.
_MOST_BYTES_AT_ONCE = 20_000_000
_QUIET_SECONDS = 60.0
# So that one deletion after another leaves the games most of the time.
_REST_FACTOR = 5


class Scrubber:
    def __init__(self, thread: DatabaseThread) -> None:
        self._thread = thread
        self._turn = asyncio.Lock()
        self._rested_at = 0.0
        self.played_at = time.monotonic()

    async def scrub(self) -> None:
        async with self._turn:
            await asyncio.sleep(max(0, self._rested_at - time.monotonic()))
            began = time.monotonic()
            is_quiet = began - self.played_at >= _QUIET_SECONDS
            try:
                await self._thread.run_alone(partial(_scrub, is_quiet))
            except StoreError as error:
                _log.warning("Deleted data is still in the file", extra={"cause": str(error)})
            if not is_quiet:
                self._rested_at = began + (1 + _REST_FACTOR) * (time.monotonic() - began)


def _scrub(is_quiet: bool, db: sqlite3.Connection) -> None:
    """What it can't finish stays due, even across a restart."""
    if db.execute("SELECT is_scrubbed FROM heartbeat").fetchone()[0]:
        return
    size = "SELECT page_size * (page_count - freelist_count)"
    [(used,)] = db.execute(
        f"{size} FROM pragma_page_size, pragma_page_count, pragma_freelist_count"
    )
    if is_rewritten := is_quiet or used <= _MOST_BYTES_AT_ONCE:
        db.execute("VACUUM")
    # A backup that is being taken keeps the log in use.
    [(is_in_use, _, _)] = db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    if is_rewritten and not is_in_use:
        db.execute("UPDATE heartbeat SET is_scrubbed = 1")
