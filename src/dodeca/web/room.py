"""A table in memory: its dealer, who is watching, and telling them of each change."""

import asyncio
import logging
import time
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any, NamedTuple

from msgspec.structs import asdict as fields_of

from dodeca.dealer import Dealer, Scene
from dodeca.game.errors import Refusal
from dodeca.game.facts import Answered, Move, Start, Undo
from dodeca.game.money import format_amount
from dodeca.store.rooms import Guests, Rooms
from dodeca.view.forecast import Forecast, forecast, quick_forecast
from dodeca.view.table import Views, bot_pause
from dodeca.web.client import Client

WAIT = 30.0  # seconds before the others may go on without someone
PATIENCE_FOR_ODDS = 1.0
TUMBLE = 0.7  # how long the page's dice take to land

_log = logging.getLogger(__name__)


class Claim(NamedTuple):
    """Someone who says that a seat is theirs. The number lets the host tell two of them apart."""

    name: str
    number: int


class Room:
    def __init__(self, store: Rooms, dealer: Dealer, guests: Guests) -> None:
        self.store, self.dealer, self.guests = store, dealer, guests
        self.code = dealer.log.name
        self.clients: set[Client] = set()
        self.claims: dict[str, Claim] = {}  # by the claimant's token hash
        self.arranging = asyncio.Lock()
        self.hurry = asyncio.Event()
        self.used_at = self._moved_at = self._host_left_at = time.monotonic()
        self._views = Views(dealer.scene)
        self._tasks: set[asyncio.Task[None]] = set()
        self._telling: asyncio.Task[None] | None = None
        self._bots: asyncio.Task[None] | None = None
        dealer.listeners.append(self._changed)

    async def open(self) -> None:
        """Have the odds ready for the first to look, and let any bots go on."""
        self._changed(self.dealer.scene)
        if self._telling:
            await asyncio.shield(self._telling)

    def close(self) -> None:
        for task in self._tasks:
            task.cancel()

    def enter(self, client: Client) -> None:
        host_returns = client.guest == self.guests.host and self.host_wait is not None
        self.clients.add(client)
        if host_returns:
            self.tell_everyone()
        else:
            self._tell(client)

    def leave(self, client: Client) -> None:
        self.clients.discard(client)
        self.used_at = time.monotonic()
        if client.guest == self.guests.host and not self.is_here(client.guest):
            self._host_left_at = self.used_at
            self.tell_everyone()

    async def keep(self, guests: Guests) -> None:
        await self.store.save(self.dealer.log, guests)
        if guests.host != self.guests.host:
            self._host_left_at = time.monotonic()
        self.guests = guests

    def knows(self, guest: str) -> bool:
        guests = self.guests
        return guest == guests.host or guest in guests.seats.values() or guest in self.claims

    def seats_of(self, guest: str | None) -> list[str]:
        terms, owners = self.dealer.table.terms, self.guests.seats
        return [n for n in terms.seats if guest and owners.get(n) == guest and n not in terms.bots]

    def is_here(self, guest: str | None) -> bool:
        return any(client.guest == guest for client in self.clients)

    @property
    def awaited(self) -> str | None:
        """The person whom the table is waiting for."""
        table = self.dealer.table
        return table.adder or (None if self.dealer.bot_is_next else table.turn)

    @property
    def wait(self) -> float:
        """Seconds until the others may go on without them."""
        return max(self._moved_at + WAIT - time.monotonic(), 0)

    @property
    def host_wait(self) -> float | None:
        """Seconds until another player may host; None while the host is here."""
        if self.dealer.table.away & set(self.seats_of(self.guests.host)):
            return 0
        if self.is_here(self.guests.host):
            return None
        return max(self._host_left_at + WAIT - time.monotonic(), 0)

    def release_lost_adder(self) -> None:
        """A sum that nobody is there to answer is dropped, without anyone having to ask."""
        table = self.dealer.table
        if table.adder and not self.wait and not self.is_here(self.guests.seats.get(table.adder)):
            self._spawn(self.dealer.agree(Answered(), version=table.version))

    def tell_everyone(self) -> None:
        shared = self._shared()
        for client in self.clients:
            self._tell(client, shared)

    def _tell(self, client: Client, shared: dict[str, Any] | None = None) -> None:
        seats, options = self.seats_of(client.guest), self.dealer.table.options
        is_host = client.guest == self.guests.host
        update = fields_of(self._views.of(seats, host=is_host)) | (shared or self._shared())
        update["you"] = seats
        update["adding"] = {
            name: "memory" if name in options.from_memory else "add"
            for name in seats
            if name in options.adders
        }
        if is_host:
            update["hosting"] = self._for_the_host()
        elif claim := self.claims.get(client.guest or ""):
            update["claim"] = claim._asdict()
        client.send(update)

    def _shared(self) -> dict[str, Any]:
        return {
            "type": "update",
            "code": self.code,
            "host": next(iter(self.seats_of(self.guests.host)), None),
            "locked": self.guests.locked,
            "awaited": self.awaited,
            "wait": round(self.wait),
            "host_wait": None if (seconds := self.host_wait) is None else round(seconds),
        }

    def _for_the_host(self) -> dict[str, Any]:
        terms = self.dealer.table.terms
        return {
            "order": terms.seats,
            "stakes": str(terms.stakes).split()[0],
            "ante": format_amount(terms.stakes.ante or 100),
            "rules": terms.rules,
            "cash": terms.cash,
            "style": self.dealer.table.options.style,
            "claims": [claim._asdict() for claim in self.claims.values()],
        }

    def _changed(self, scene: Scene) -> None:
        if not scene.facts or isinstance(scene.facts[-1], Move | Start | Undo | Answered):
            self._moved_at = time.monotonic()
        table = scene.table
        odds = quick_forecast(table) if table.options.odds else None
        is_ready = odds or not table.options.odds or table.turn is None or table.asking
        if is_ready and (self._telling is None or self._telling.done()):
            self._show(scene, odds)
        else:
            self._telling = self._spawn(self._show_with_odds(scene, self._telling))
        if self.dealer.bot_is_next and (self._bots is None or self._bots.done()):
            self._bots = self._spawn(self._let_bots_move())

    def _show(self, scene: Scene, odds: Forecast | None) -> None:
        self._views = Views(scene, odds)
        self.tell_everyone()

    async def _show_with_odds(self, scene: Scene, earlier: asyncio.Task[None] | None) -> None:
        """Scenes go out in order. Odds that take too long follow in an update of their own."""
        working = asyncio.create_task(forecast(scene.table))
        await asyncio.wait([working], timeout=PATIENCE_FOR_ODDS)
        if earlier:
            await asyncio.wait([earlier])
        self._show(scene, working.result() if working.done() else None)
        if not working.done():
            self._spawn(self._show_late_odds(scene, working))

    async def _show_late_odds(self, scene: Scene, working: asyncio.Task[Forecast | None]) -> None:
        odds = await working
        if scene is self.dealer.scene:
            self._show(scene, odds)

    async def _let_bots_move(self) -> None:
        while self.dealer.bot_is_next:
            try:
                await self.dealer.let_bots_move(self._pause)
            except Refusal as refusal:
                _log.warning("A bot could not move: %s", refusal)
                await asyncio.sleep(3)
        self.hurry.clear()

    async def _pause(self) -> None:
        with suppress(TimeoutError):
            await asyncio.wait_for(self.hurry.wait(), TUMBLE + bot_pause(self._views.of(())))

    def _spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task
