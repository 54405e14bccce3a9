"""The SQLite file's tables. `user_version` counts the migrations that it has had."""

import sqlite3

from aliasgame.storage.store import StoreError

_APPLICATION_ID = int.from_bytes(b"ALIA", "big")

# Append only: a released step never changes.
_MIGRATIONS = (
    """
    CREATE TABLE rooms (
        code TEXT PRIMARY KEY,
        deadline REAL,
        interrupted_at REAL
    ) WITHOUT ROWID;
    CREATE TABLE entries (
        room TEXT NOT NULL,
        seq INTEGER NOT NULL,
        body BLOB NOT NULL,
        PRIMARY KEY (room, seq)
    ) WITHOUT ROWID;
    CREATE TABLE snapshots (room TEXT PRIMARY KEY, seq INTEGER NOT NULL, body BLOB NOT NULL);
    CREATE TABLE heartbeat (at REAL NOT NULL);
    INSERT INTO heartbeat VALUES (0);
    """,
    """
    ALTER TABLE rooms ADD COLUMN seq INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE rooms ADD COLUMN used_at REAL NOT NULL DEFAULT 0;
    UPDATE rooms SET
        seq = (SELECT coalesce(max(seq), 0) FROM entries WHERE room = code),
        used_at = strftime('%s', 'now');
    """,
)


def version_of(db: sqlite3.Connection) -> int:
    """Raises `StoreError` if the file isn't ours to change."""
    (application,) = db.execute("PRAGMA application_id").fetchone()
    (version,) = db.execute("PRAGMA user_version").fetchone()
    has_tables = db.execute("SELECT 1 FROM sqlite_master").fetchone()
    if has_tables and application != _APPLICATION_ID:
        raise StoreError("it is another program's database")
    if version > len(_MIGRATIONS):
        raise StoreError("a newer release of aliasgame wrote it; upgrade to open it")
    return int(version)


def prepare(db: sqlite3.Connection) -> None:
    """Makes the file current, or refuses it before any write."""
    version = version_of(db)
    db.execute("PRAGMA journal_mode = WAL")
    db.execute("PRAGMA synchronous = FULL")
    # macOS's plain fsync doesn't empty the drive's cache.
    db.execute("PRAGMA fullfsync = ON")
    for number, step in enumerate(_MIGRATIONS[version:], version + 1):
        db.executescript(
            f"BEGIN; {step} PRAGMA application_id = {_APPLICATION_ID};"
            f" PRAGMA user_version = {number}; COMMIT;"
        )
