"""Idempotency keys: what it takes to answer a request for a table or a seat a second time."""

import sqlite3
import time
from typing import NamedTuple

from dodeca.store.database import Database, Job

LIFETIME = 600  # seconds


class Granted(NamedTuple):
    """What a key was given. Its token is not kept, but follows from the key and the salt."""

    salt: str
    table_id: int
    seat: str
    at: float


def granted(database: Database, hash: str) -> Granted | None:
    with database.reading() as connection:
        query = "SELECT salt, table_id, seat, at FROM request_keys WHERE hash = ? AND at > ?"
        row = connection.execute(query, [hash, time.time() - LIFETIME]).fetchone()
    return Granted(*row) if row else None


def granting(hash: str, grant: Granted) -> Job:
    def job(connection: sqlite3.Connection) -> None:
        connection.execute("DELETE FROM request_keys WHERE at <= ?", [grant.at - LIFETIME])
        into = "request_keys (hash, salt, table_id, seat, at)"
        connection.execute(f"REPLACE INTO {into} VALUES (?, ?, ?, ?, ?)", [hash, *grant])

    return job
