"""One table's log: appending facts to it, and replaying them."""

import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import reduce

import msgspec

from dodeca.game.errors import Refusal
from dodeca.game.facts import Answered, Fact, Move, Start
from dodeca.game.history import History
from dodeca.game.table import Table
from dodeca.store import cache, files
from dodeca.store.database import Database, Job
from dodeca.store.entries import Entry, Rename, decode, encode


class Stale(Refusal):
    """A move that was made on a table that has since changed."""

    code = "stale"


class Log:
    def __init__(self, database: Database, table_id: int, name: str) -> None:
        self.database, self.id, self.name = database, table_id, name
        self._seq = 0  # of the last entry that this process knows

    def load(self) -> Table:
        with self.database.reading() as connection, self._sound():
            table, seq = Table(), 0
            query = "SELECT seq, CAST(snapshot AS BLOB) FROM caches WHERE table_id = ?"
            for cached, snapshot in connection.execute(query, [self.id]).fetchall():
                if restored := cache.read_snapshot(snapshot):
                    table, seq = restored, cached
            since = self.entries(after=seq)
            self._seq = seq + len(since)
            return reduce(Table.apply, decode(since), table)

    def is_behind(self) -> bool:
        return bool(self.entries(after=self._seq))

    def history(self) -> History:
        stored = self.entries()
        with self._sound():
            return History.of(decode(stored))

    def revealed_history(self) -> tuple[History, int]:
        """The history without a throw that is still being added up, and the table's version."""
        stored = self.entries()
        with self._sound():
            history, table = History.with_table(decode(stored))
        if table.asking and (round := table.revealed.round):
            history = History(history.rounds[:-1] + (round,) * bool(round.plays), history.terms)
        return history, table.version

    def entries(self, after: int = 0) -> list[Entry]:
        with self.database.reading() as connection:
            query = "SELECT kind, body FROM entries WHERE table_id = ? AND seq > ? ORDER BY seq"
            return connection.execute(query, [self.id, after]).fetchall()

    def rounds_started_since(self, moment: float) -> int:
        with self.database.reading() as connection:
            query = "SELECT count(*) FROM entries WHERE table_id = ? AND kind = 'start' AND at > ?"
            return int(connection.execute(query, [self.id, moment]).fetchone()[0])

    async def append(self, facts: Sequence[Fact], after: Table) -> None:
        """Save facts that lead to `after`. Stale if another process got there first."""
        await self.database.write(self._job(facts, after))
        self._seq += len(facts)

    def append_now(self, facts: Sequence[Fact | Rename], after: Table) -> None:
        job = self._job(facts, after)
        with self.database.writing() as connection:
            job(connection)
        self._seq += len(facts)

    def _job(self, facts: Sequence[Fact | Rename], after: Table) -> Job:
        now, first = time.time(), self._seq + 1
        rows = [(self.id, seq, now, *encode(fact)) for seq, fact in enumerate(facts, first)]
        cached = None
        if _changes_summary(facts, after):
            summary = cache.summary(after)
            cached = (self.id, self._seq + len(facts), summary, cache.snapshot(after))

        def job(connection: sqlite3.Connection) -> None:
            try:
                connection.executemany("INSERT INTO entries VALUES (?, ?, ?, ?, ?)", rows)
            except sqlite3.IntegrityError as error:
                if error.sqlite_errorname == "SQLITE_CONSTRAINT_FOREIGNKEY":
                    raise Refusal("This table has been deleted.", "no-such-table") from None
                raise Stale(
                    "Someone else moved first at this table, so your move was not made. "
                    "You are up to date now."
                ) from None
            if cached:
                connection.execute("REPLACE INTO caches VALUES (?, ?, ?, ?)", cached)

        return job

    @contextmanager
    def _sound(self) -> Iterator[None]:
        """Entries that cannot be read or replayed mean that the file is damaged."""
        try:
            yield
        except files.StoreError:
            raise
        except (msgspec.DecodeError, Refusal, KeyError, TypeError):
            reason = f"the log of {self.name} cannot be replayed"
            raise files.damaged(self.database.path, reason) from None


def _changes_summary(facts: Sequence[Fact | Rename], after: Table) -> bool:
    """Within a round, only its first move and its last do."""
    if not all(isinstance(fact, Move | Start | Answered) for fact in facts):
        return True
    return after.turn is None or len(after.round_in_play().plays) == 1
