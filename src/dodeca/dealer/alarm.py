"""Waking a dealer when a wait has run out."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from dodeca.game.errors import Refusal

RETRY = 3.0  # seconds before a change that could not be saved is tried again

_log = logging.getLogger(__name__)


class Alarm:
    def __init__(self, wake: Callable[[], Awaitable[None]]) -> None:
        self._wake, self._is_stopped = wake, False
        self._timer: asyncio.TimerHandle | None = None
        self._ringing: set[asyncio.Task[None]] = set()

    def wind(self, seconds: float | None) -> None:
        """Ring after this long, in place of any earlier setting. With None, do not ring."""
        if self._timer:
            self._timer.cancel()
            self._timer = None
        if seconds is not None and not self._is_stopped:
            self._timer = asyncio.get_running_loop().call_later(seconds, self._ring)

    def stop(self) -> None:
        self._is_stopped = True
        self.wind(None)

    def _ring(self) -> None:
        task = asyncio.create_task(self._wake_or_retry())
        self._ringing.add(task)
        task.add_done_callback(self._ringing.discard)

    async def _wake_or_retry(self) -> None:
        try:
            await self._wake()
        except Refusal as refusal:
            _log.warning("What had fallen due could not be done: %s", refusal)
            self.wind(RETRY)
