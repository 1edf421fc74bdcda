"""One connection to the file: transactions, and commits shared between tables."""

import asyncio
import sqlite3
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Self

from dodeca.game.errors import Refusal
from dodeca.store import files, schema

Job = Callable[[sqlite3.Connection], object]


class Database:
    def __init__(self, path: Path | None) -> None:
        """With no path nothing is saved, but everything else works."""
        self.path = path
        self._lock = threading.RLock()
        self._waiting: list[tuple[Job, asyncio.Future[None]]] = []
        self._writer: asyncio.Task[None] | None = None
        with self._guarded():
            if path:
                path.parent.mkdir(parents=True, exist_ok=True)
            self._connection = files.connect(path)
        try:
            self._prepare()
        except Refusal:
            self.close()
            raise

    @classmethod
    def at_home(cls, *, create: bool = True) -> Self:
        """Without `create`, a home with nothing in it stays that way."""
        path = files.home_file()
        try:
            return cls(path if create or path.exists() else None)
        except OSError as error:
            raise files.explained(error, path) from None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        with self._lock:
            self._connection.close()

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        """Everything read inside is from one moment."""
        with self._transaction("BEGIN"):
            yield self._connection

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """Everything written inside is on disk afterwards, or none of it is."""
        with self._transaction("BEGIN IMMEDIATE"):
            yield self._connection

    async def write(self, job: Job) -> None:
        """Run a job off the event loop. Jobs that arrive during one commit share the next."""
        done = asyncio.get_running_loop().create_future()
        self._waiting.append((job, done))
        if self._writer is None or self._writer.done():
            self._writer = asyncio.create_task(self._write_waiting())
        await done

    def outside_changes(self) -> int:
        """A number that changes whenever another process commits."""
        with self._guarded():
            return int(self._connection.execute("PRAGMA data_version").fetchone()[0])

    def copy_from(self, source: sqlite3.Connection) -> None:
        """Become a copy of another file, in today's format."""
        with self._guarded():
            source.backup(self._connection)
        self._prepare()

    def copy_to(self, target: sqlite3.Connection) -> None:
        with self._lock:
            self._connection.backup(target)

    async def _write_waiting(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            failures = await asyncio.to_thread(self._commit, [job for job, _ in batch])
            for (_, done), failure in zip(batch, failures, strict=True):
                if done.cancelled():
                    continue
                if failure:
                    done.set_exception(failure)
                else:
                    done.set_result(None)

    def _commit(self, jobs: list[Job]) -> list[Exception | None]:
        try:
            with self.writing() as connection:
                for job in jobs:
                    job(connection)
        except Exception as failure:
            # One table's trouble must not refuse another's move, so try each on its own.
            return [failure] if len(jobs) == 1 else [self._commit([job])[0] for job in jobs]
        return [None] * len(jobs)

    def _prepare(self) -> None:
        with self._guarded():
            version = files.inspect(self._connection, self.path) if self.path else 0
            files.make_durable(self._connection)
        if version < schema.VERSION:
            with self.writing() as connection:
                schema.migrate(connection)

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[None]:
        with self._guarded():
            if self._connection.in_transaction:
                yield
                return
            self._connection.execute(begin)
            try:
                yield
                self._connection.commit()
            finally:
                self._connection.rollback()

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        try:
            with self._lock:
                yield
        except (sqlite3.DatabaseError, OSError) as error:
            raise files.explained(error, self.path) from None
