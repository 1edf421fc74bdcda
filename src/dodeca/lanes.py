"""Lanes of work that must not run on the event loop. Each lane does one job at a time.

Saving, reports and solving have a lane each, so that none of them queues behind another.
"""

import asyncio
import threading
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from queue import Empty, PriorityQueue
from typing import Any, NamedTuple, Protocol, TypeVar

T = TypeVar("T")

_IDLE = 5.0  # seconds without work, after which a lane's thread ends


class Lane(Protocol):
    async def run(self, work: Callable[..., T], *arguments: Any, slow: bool = False) -> T:
        """Do a job in its turn. One that is `slow` lets the others go first."""


class Lanes(NamedTuple):
    """What a dealer and a lobby are given to work with. The saving lane is the database's."""

    reports: Lane  # needs no NumPy
    solving: Lane  # may be in another process: it gets top-level functions, and values that pickle
    patience: float | None  # seconds that a move waits for its odds; None for as long as it takes

    @classmethod
    def on_threads(cls, patience: float | None = 0.1) -> "Lanes":
        return cls(ThreadLane(), ThreadLane(), patience)


class InlineLane:
    """For where there are no threads. Other tasks get their turn between its jobs."""

    async def run(self, work: Callable[..., T], *arguments: Any, slow: bool = False) -> T:
        await asyncio.sleep(0)
        return work(*arguments)


class _Job(NamedTuple):
    slow: bool
    ticket: int
    work: Callable[..., Any]
    arguments: tuple[Any, ...]
    result: asyncio.Future[Any]


class ThreadLane:
    """One thread. A job whose asker has gone is skipped, and quitting does not wait for a job."""

    def __init__(self) -> None:
        self._jobs: PriorityQueue[_Job] = PriorityQueue()
        self._tickets = count()
        self._staffing = threading.Lock()
        self._has_thread = False

    async def run(self, work: Callable[..., T], *arguments: Any, slow: bool = False) -> T:
        result: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        with self._staffing:
            self._jobs.put(_Job(slow, next(self._tickets), work, arguments, result))
            if not self._has_thread:
                self._has_thread = True
                threading.Thread(target=self._serve, daemon=True).start()
        return await result

    def _serve(self) -> None:
        while True:
            try:
                _do(self._jobs.get(timeout=_IDLE))
            except Empty:
                with self._staffing:
                    if self._jobs.empty():
                        self._has_thread = False
                        return


def _do(job: _Job) -> None:
    if job.result.cancelled():
        return
    value, failure = None, None
    try:
        value = job.work(*job.arguments)
    except Exception as error:
        failure = error
    with suppress(RuntimeError):  # the asker's loop has closed
        job.result.get_loop().call_soon_threadsafe(settle, job.result, value, failure)


def settle(result: asyncio.Future[Any], value: object, failure: Exception | None) -> None:
    """Hand over a job's value or its failure, if anyone is still waiting for it."""
    if result.cancelled():
        return
    if failure:
        result.set_exception(failure)
    else:
        result.set_result(value)
