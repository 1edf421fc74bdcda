"""Web tables: a saved table, and beside it who may sit where."""

import sqlite3
from collections.abc import Iterable

import msgspec

from dodeca.game.facts import Fact
from dodeca.store import files
from dodeca.store.catalogue import Tables
from dodeca.store.database import Database
from dodeca.store.entries import Rename
from dodeca.store.log import Log


class Guests(msgspec.Struct, frozen=True):
    """People are known by the hashes of their tokens. The tokens themselves are never kept."""

    host: str
    seats: dict[str, str]
    locked: bool = False


class Rooms:
    def __init__(self, database: Database) -> None:
        self.database, self.tables = database, Tables(database)

    def count(self) -> int:
        with self.database.reading() as connection:
            return int(connection.execute("SELECT count(*) FROM rooms").fetchone()[0])

    def create(self, code: str, facts: Iterable[Fact], guests: Guests) -> Log:
        # Guests choose their own names, so their games stay out of the owner's reports.
        with self.database.writing() as connection:
            log = self.tables.create(code, facts, counted=False)
            connection.execute("INSERT INTO rooms VALUES (?, ?)", [log.id, _encoded(guests)])
        return log

    def find(self, code: str) -> tuple[Log, Guests] | None:
        """A table that was not made on the web is not found, whatever its name."""
        with self.database.reading() as connection:
            log = self.tables.find(code)
            query = "SELECT guests FROM rooms WHERE table_id = ?"
            if not log or not (row := connection.execute(query, [log.id]).fetchone()):
                return None
        try:
            return log, msgspec.json.decode(row[0], type=Guests)
        except msgspec.DecodeError as error:
            raise files.damaged(self.database.path, error) from None

    async def save(self, log: Log, guests: Guests) -> None:
        await self.database.write(lambda connection: _update(connection, log, guests))

    def rename(self, log: Log, rename: Rename) -> None:
        """A seat stays with its token under its new name."""
        with self.database.writing() as connection:
            if found := self.find(log.name):
                _, guests = found
                seats = {rename.name(name): owner for name, owner in guests.seats.items()}
                _update(connection, log, msgspec.structs.replace(guests, seats=seats))


def _update(connection: sqlite3.Connection, log: Log, guests: Guests) -> None:
    connection.execute("UPDATE rooms SET guests = ? WHERE table_id = ?", [_encoded(guests), log.id])


def _encoded(guests: Guests) -> str:
    return msgspec.json.encode(guests).decode()
