"""The bots and stand-ins: what they choose, and the pace at which people can follow them."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from dodeca.dealer.alarm import RETRY
from dodeca.dealer.forecaster import needs_forecast
from dodeca.game.errors import Refusal
from dodeca.game.table import Table
from dodeca.view.views import View

if TYPE_CHECKING:
    from dodeca.dealer.dealer import Dealer

_log = logging.getLogger(__name__)


def pause_after(view: View) -> float:
    """Seconds for people to take in this view before a bot moves. Suspense gets longer."""
    seconds = 0.7 + 0.5 * min(sum(bool(line.cry) for line in view.news), 2)
    if view.chances_left == 1 and view.chances > 1:
        seconds += 0.4
    return seconds + 1.5 if view.winner else seconds


class Bots:
    """With a pace they move by themselves. Without one they move at once, in `finish`."""

    def __init__(self, dealer: "Dealer") -> None:
        self._dealer = dealer
        self.tumble: float | None = None  # the pace: how long the screen's dice take to land
        self.watched = asyncio.Event()  # cleared while something covers the table
        self.watched.set()
        self.complain: Callable[[Refusal], None] = lambda why: _log.warning("No move: %s", why)
        self._hurry = asyncio.Event()
        self._playing: asyncio.Task[None] | None = None

    @property
    def is_hurried(self) -> bool:
        return self._hurry.is_set()

    def wake(self) -> None:
        if self.tumble is not None and self._playing is None and self._dealer.table.bot_is_next:
            self._playing = asyncio.create_task(self._play_at_pace())

    def hurry(self) -> None:
        """No more pauses until it is a person's turn."""
        if self._playing:
            self._hurry.set()

    async def finish(self) -> None:
        """Until no bot is next. Without a pace, a move that cannot be saved is raised here."""
        if self.tumble is None:
            await self._play()
        elif self._playing:
            await asyncio.shield(self._playing)

    async def pause(self) -> None:
        if self.tumble is None:
            return
        with suppress(TimeoutError):
            async with asyncio.timeout(self.tumble + pause_after(self._dealer.view(None))):
                await self._hurry.wait()
        await self.watched.wait()

    def close(self) -> None:
        self.tumble = None
        if self._playing:
            self._playing.cancel()

    async def _play_at_pace(self) -> None:
        try:
            while self._dealer.table.bot_is_next:
                try:
                    await self._play()
                except Refusal as refusal:
                    self.complain(refusal)
                    await asyncio.sleep(RETRY)
        finally:
            self._playing = None
            self._hurry.clear()

    async def _play(self) -> None:
        while (table := self._dealer.table).bot_is_next:
            await self.pause()
            await self._dealer.move_bot(table, passes=await self._passes(table))

    async def _passes(self, table: Table) -> bool:
        if not needs_forecast(table):
            return table.options.style == "timid" and table.round_in_play().offers_pass
        await self._dealer.forecaster.wait()
        forecast = self._dealer.forecaster.forecast
        return forecast is not None and forecast.best_passes
