"""Finding the file, and making sure that it is ours and sound before anything is written to it."""

import os
import sqlite3
import time
from pathlib import Path

from dodeca.game.errors import Refusal
from dodeca.store import schema

PATIENCE = 60  # seconds to wait for another process's write
_CHECKED_UP_TO = 8_000_000  # bytes; damage in a larger file is found when that part is read


class StoreError(Refusal):
    code = "not-saved"


def home_file() -> Path:
    if not (home := os.environ.get("DODECA_HOME")):
        import platformdirs  # a browser has no such folder, and so does without the package

        home = platformdirs.user_data_dir("dodeca", appauthor=False)
    return Path(home).expanduser() / "dodeca.sqlite3"


def connect(path: Path | None) -> sqlite3.Connection:
    """A connection that leaves transactions to its user. With no path, to memory."""
    connection = sqlite3.connect(
        path or ":memory:", timeout=PATIENCE, isolation_level=None, check_same_thread=False
    )
    connection.execute("PRAGMA foreign_keys = ON")
    return connection


def inspect(connection: sqlite3.Connection, path: Path, *, thorough: bool = False) -> int:
    """The file's version, 0 if it is new. Only reads."""
    ours, version, objects = connection.execute(
        "SELECT *, (SELECT count(*) FROM sqlite_master) "
        "FROM pragma_application_id, pragma_user_version"
    ).fetchone()
    if ours != schema.APPLICATION_ID and (ours or version or objects):
        raise StoreError(f"{path} belongs to another program, not to dodeca. {_way_out(path)}")
    if version > schema.VERSION:
        raise StoreError(
            f"{path} comes from a newer version of dodeca (format {version}; this one reads up "
            f"to {schema.VERSION}). It has been left as it is. Upgrade dodeca to open it."
        )
    if thorough or path.stat().st_size <= _CHECKED_UP_TO:
        check_pages(connection, path)
    return int(version)


def check_pages(connection: sqlite3.Connection, path: Path) -> None:
    [finding] = connection.execute("PRAGMA quick_check(1)").fetchone()
    if finding != "ok":
        raise damaged(path, "a page is corrupt")


def make_durable(connection: sqlite3.Connection) -> None:
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA fullfsync = ON")
    # A busy server rewrites the same pages over and over, so fewer checkpoints copy far less.
    connection.execute("PRAGMA wal_autocheckpoint = 4000")
    # The first switch to WAL does not wait its turn when two processes start together.
    deadline = time.monotonic() + PATIENCE
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if not error.sqlite_errorname.startswith("SQLITE_BUSY") or time.monotonic() > deadline:
                raise
            time.sleep(0.01)


def is_damage(error: sqlite3.Error | OSError) -> bool:
    name = getattr(error, "sqlite_errorname", "")
    is_not_text = "decode to UTF-8" in str(error)  # Python's own error, which has no SQLite name
    return is_not_text or name.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB", "SQLITE_ERROR"))


def explained(error: sqlite3.Error | OSError, path: Path | None) -> StoreError:
    """A failure of the disk or the file, in words that say what to do."""
    name = getattr(error, "sqlite_errorname", "")
    reason = error.strerror if isinstance(error, OSError) else str(error)
    if is_damage(error):
        return damaged(path, reason if name else "some of its text is not UTF-8")
    if name.startswith(("SQLITE_FULL", "SQLITE_IOERR", "SQLITE_BUSY")):
        reason = "another program is holding the file" if "BUSY" in name else reason
        return StoreError(
            f"That could not be saved ({reason}), so nothing has changed. Check that the disk "
            "has room and try again, or play with --no-save."
        )
    return StoreError(
        f"{path} cannot be written ({reason}). Set DODECA_HOME to a folder that can be, or play "
        "with --no-save."
    )


def too_new(path: Path | None, table: str, unknown: object) -> StoreError:
    return StoreError(
        f"In {path}, the table {table} has {unknown}, which this version does not know, though a "
        "newer dodeca may read it. It has been left as it is."
    )


def damaged(path: Path | None, reason: object) -> StoreError:
    return StoreError(f"{path} is damaged, or is not a dodeca file ({reason}). {_way_out(path)}")


def _way_out(path: Path | None) -> str:
    if path != home_file():
        return "Choose a file that `dodeca backup` made."
    return (
        "It has been left as it is. Move it aside to start afresh or to `dodeca restore` a "
        "backup, or play with --no-save."
    )
