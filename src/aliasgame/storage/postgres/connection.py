"""A connection to PostgreSQL that comes back by itself, and never keeps its caller for long."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import Any

import asyncpg

from aliasgame.storage.store import Rejected, StoreError, Unconfirmed

_PATIENCE_SECONDS = 3.0
_FAILURES = (OSError, asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError)
# Trouble with the connection, and the server being stopped. Any other error is a rollback.
_LOST = ("08", "57")
_DURABLY = """
    SELECT set_config('synchronous_commit', 'on', false)
    WHERE current_setting('synchronous_commit') = 'off'
"""


async def connect(url: str) -> asyncpg.Connection:
    # Two servers that write to one room must wait for each other, and not fail.
    # It is a statement because PgBouncer refuses it as a start-up parameter.
    isolation = "SET default_transaction_isolation = 'read committed'"
    settings = {"application_name": "aliasgame"}
    try:
        db = await asyncpg.connect(url, timeout=_PATIENCE_SECONDS, server_settings=settings)
        await db.execute(f"{isolation}; {_DURABLY}", timeout=_PATIENCE_SECONDS)
    except (ValueError, OverflowError, IndexError):
        # The cause would quote the URL, and perhaps a piece of its password.
        raise StoreError("that isn't a URL like postgresql://USER:PASSWORD@HOST/NAME") from None
    except _FAILURES as error:
        raise StoreError(_cause(error)) from None
    return db


class ReconnectingConnection:
    def __init__(
        self, url: str, on_connect: Callable[[asyncpg.Connection], Awaitable[None]] | None = None
    ) -> None:
        self._url, self._on_connect = url, on_connect
        self._db: asyncpg.Connection | None = None
        self._turn = asyncio.Lock()
        self._failures = 0

    async def fetch(self, query: str, *values: Any) -> list[Any]:
        return await self.run(lambda db: db.fetch(query, *values))

    async def run_all(self, statements: Sequence[tuple[Any, ...]]) -> list[Any]:
        """As one transaction. Returns the last one's rows."""

        async def work(db: asyncpg.Connection) -> Any:
            async with db.transaction():
                return [await db.fetch(*statement) for statement in statements][-1]

        return await (self.run(work) if statements[1:] else self.fetch(*statements[0]))

    async def run(self, work: Callable[[asyncpg.Connection], Awaitable[Any]]) -> list[Any]:
        """Raises `Unconfirmed` if the work was sent and no answer came."""
        failures = self._failures
        async with self._turn:
            # Otherwise each of those that were waiting would sit out a time-out of its own.
            if failures != self._failures:
                raise StoreError("PostgreSQL isn't answering")
            try:
                return await self._run(work)
            except Rejected:
                raise
            except BaseException:
                self._failures += 1
                self.close()
                raise

    def close(self) -> None:
        if self._db is not None:
            self._db.terminate()
            self._db = None

    async def _run(self, work: Callable[[asyncpg.Connection], Awaitable[Any]]) -> list[Any]:
        is_new = self._db is None or self._db.is_closed()
        if self._db is None or is_new:
            self._db = await connect(self._url)
        try:
            async with asyncio.timeout(_PATIENCE_SECONDS):
                if is_new and self._on_connect:
                    await self._on_connect(self._db)
                rows: list[Any] = await work(self._db)
        except _FAILURES as error:
            is_answer = isinstance(error, asyncpg.PostgresError) and error.sqlstate[:2] not in _LOST
            # A PANIC or a FATAL error may come after the commit's record.
            was_undone = is_answer and getattr(error, "severity_en", "") == "ERROR"
            raise (Rejected if was_undone else Unconfirmed)(_cause(error)) from None
        return rows


def _cause(error: Exception) -> str:
    # A later line may quote a row.
    return str(error).partition("\n")[0] or "PostgreSQL isn't answering"
