"""The SQLite file's tables. `user_version` is the latest migration that it has had."""

import sqlite3

from aliasgame.storage.sqlite import damage
from aliasgame.storage.store import StoreError

_APPLICATION_ID = int.from_bytes(b"ALIA", "big")
_LOG_BYTES = 4 * 2**20

# By the version that each leads to. Append only: a released step never changes.
_MIGRATIONS = {
    2: """
    CREATE TABLE rooms (
        code TEXT PRIMARY KEY,
        deadline REAL,
        interrupted_at REAL,
        seq INTEGER NOT NULL DEFAULT 0,
        used_at REAL NOT NULL DEFAULT 0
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
    # A room from before can't be told to be empty without reading it, so each is kept.
    3: """
    ALTER TABLE rooms ADD COLUMN is_kept INTEGER NOT NULL DEFAULT 1;
    ALTER TABLE rooms ADD COLUMN bytes INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE rooms ADD COLUMN host TEXT;
    ALTER TABLE rooms ADD COLUMN token BLOB;
    ALTER TABLE rooms ADD COLUMN address TEXT;
    ALTER TABLE rooms ADD COLUMN summary BLOB;
    UPDATE rooms SET bytes =
        (SELECT coalesce(sum(length(body)), 0) FROM entries WHERE room = code)
        + (SELECT coalesce(sum(length(body)), 0) FROM snapshots WHERE room = code);
    CREATE INDEX rooms_by_host ON rooms (host);
    CREATE INDEX rooms_by_address ON rooms (address);
    CREATE TABLE attachments (room TEXT PRIMARY KEY, body BLOB NOT NULL);
    CREATE TABLE items (
        host TEXT NOT NULL,
        id TEXT NOT NULL,
        address TEXT,
        bytes INTEGER NOT NULL,
        summary BLOB NOT NULL,
        body BLOB NOT NULL,
        PRIMARY KEY (host, id)
    );
    CREATE INDEX items_by_address ON items (address);
    CREATE TABLE deployment (
        id INTEGER PRIMARY KEY, owner_key TEXT NOT NULL, salt TEXT NOT NULL, url TEXT NOT NULL
    );
    ALTER TABLE heartbeat ADD COLUMN is_scrubbed INTEGER NOT NULL DEFAULT 0;
    CREATE TRIGGER room_deleted AFTER DELETE ON rooms
        BEGIN UPDATE heartbeat SET is_scrubbed = 0; END;
    CREATE TRIGGER item_deleted AFTER DELETE ON items
        BEGIN UPDATE heartbeat SET is_scrubbed = 0; END;
    """,
}
_VERSION = max(_MIGRATIONS)


def version_of(db: sqlite3.Connection) -> int:
    """Raises `StoreError` if the file isn't ours to change."""
    (application,) = db.execute("PRAGMA application_id").fetchone()
    (version,) = db.execute("PRAGMA user_version").fetchone()
    has_tables = db.execute("SELECT 1 FROM sqlite_master").fetchone()
    if has_tables and application != _APPLICATION_ID:
        raise StoreError("it is another program's database")
    if version > _VERSION:
        raise StoreError("a newer release of aliasgame wrote it; upgrade to open it")
    if version and version not in _MIGRATIONS:
        raise StoreError("no release of aliasgame wrote it")
    return int(version)


def prepare(db: sqlite3.Connection) -> None:
    """Makes the file current, or refuses it before any write."""
    version = version_of(db)
    if version < _VERSION:
        damage.check(db)
    db.execute("PRAGMA journal_mode = WAL")
    db.execute("PRAGMA synchronous = FULL")
    # macOS's plain fsync doesn't empty the drive's cache.
    db.execute("PRAGMA fullfsync = ON")
    db.execute("PRAGMA secure_delete = ON")
    # Or the log would stay as large as the longest list that has passed through it.
    db.execute(f"PRAGMA journal_size_limit = {_LOG_BYTES}")
    for number, step in _MIGRATIONS.items():
        if number > version:
            db.executescript(
                f"BEGIN; {step} PRAGMA application_id = {_APPLICATION_ID};"
                f" PRAGMA user_version = {number}; COMMIT;"
            )
