"""The file's format. Migration n takes version n - 1 to version n, and never changes once made."""

import sqlite3

APPLICATION_ID = int.from_bytes(b"dode")

MIGRATIONS = (
    """
    CREATE TABLE tables (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        name TEXT NOT NULL,
        key TEXT NOT NULL UNIQUE,
        counted INTEGER NOT NULL,
        terminal INTEGER NOT NULL
    );
    CREATE TABLE entries (
        table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
        seq INTEGER NOT NULL,
        at REAL NOT NULL,
        kind TEXT NOT NULL,
        body TEXT NOT NULL,
        PRIMARY KEY (table_id, seq)
    ) WITHOUT ROWID;
    CREATE TABLE caches (
        table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
        seq INTEGER NOT NULL,
        summary TEXT NOT NULL,
        snapshot TEXT NOT NULL
    )
    """,
    """
    CREATE TABLE answers (
        learner TEXT NOT NULL,
        at REAL NOT NULL,
        kind TEXT NOT NULL,
        correct INTEGER NOT NULL,
        seconds REAL NOT NULL
    );
    CREATE INDEX answers_by_learner ON answers (learner);
    CREATE TABLE sprints (learner TEXT NOT NULL, at REAL NOT NULL, score INTEGER NOT NULL)
    """,
    """
    CREATE TABLE rooms (
        table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
        guests TEXT NOT NULL
    )
    """,
)
VERSION = len(MIGRATIONS)


def version_of(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def migrate(connection: sqlite3.Connection) -> None:
    """Call this inside a transaction, so that an upgrade happens wholly or not at all."""
    for migration in MIGRATIONS[version_of(connection) :]:
        for statement in migration.split(";"):
            connection.execute(statement)
    connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    connection.execute(f"PRAGMA user_version = {VERSION}")
