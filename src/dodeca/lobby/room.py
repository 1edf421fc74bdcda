"""A table in memory: its dealer, who is watching, and telling them of each change."""

import asyncio
import logging
import time
from collections.abc import Coroutine, Iterable
from contextlib import suppress
from typing import Any

from dodeca.dealer.dealer import Dealer, Scene
from dodeca.game.errors import Refusal
from dodeca.game.facts import Answered, Move, Start, Undo
from dodeca.game.table import Table
from dodeca.lobby.updates import Claim, Common, Hosting, Standpoint, error_message, update
from dodeca.server.client import Client, encode
from dodeca.store.rooms import Guests, Rooms
from dodeca.view.forecast import Forecast, forecast, quick_forecast, round_to_forecast
from dodeca.view.views import Views, bot_pause

WAIT = 30.0  # seconds before the others may go on without someone
PATIENCE_FOR_ODDS = 1.0
TUMBLE = 0.7  # how long the page's dice take to land

_log = logging.getLogger(__name__)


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
        self._standpoints: dict[str | None, Standpoint] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._telling: asyncio.Task[None] | None = None
        self._bots: asyncio.Task[None] | None = None
        dealer.listeners.append(self._changed)

    async def open(self) -> None:
        """Have the odds ready for the first to look, and let any bots go on."""
        self._changed(self.dealer.scene)
        if self._telling:
            await asyncio.shield(self._telling)

    def close(self, reason: Refusal | None = None) -> None:
        for task in self._tasks:
            task.cancel()
        if reason:
            for client in self.clients:
                client.send(error_message(reason))

    def enter(self, client: Client) -> None:
        host_returns = client.guest == self.guests.host and self.host_wait is not None
        self.clients.add(client)
        if host_returns:
            self.tell_everyone()
        else:
            self._tell([client])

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
        self._standpoints.clear()

    def has_let_in(self, guest: str) -> bool:
        return guest == self.guests.host or guest in self.guests.seats.values()

    def knows(self, guest: str) -> bool:
        return self.has_let_in(guest) or guest in self.claims

    def seats_of(self, guest: str | None) -> list[str]:
        terms, owners = self.dealer.table.terms, self.guests.seats
        return [n for n in terms.seats if guest and owners.get(n) == guest and n not in terms.bots]

    def is_here(self, guest: str | None) -> bool:
        return any(client.guest == guest for client in self.clients)

    @property
    def revealed(self) -> Table:
        """The table for any report: without a throw that someone is still adding up."""
        return self.dealer.table.revealed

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
        away = self.dealer.table.away if self.dealer.table.turn else ()
        if any(self.guests.seats.get(name) == self.guests.host for name in away):
            return 0
        if self.is_here(self.guests.host):
            return None
        return max(self._host_left_at + WAIT - time.monotonic(), 0)

    def release_lost_adder(self) -> None:
        """A sum that nobody is there to answer is dropped, without anyone having to ask."""
        table = self.dealer.table
        if table.adder and not self.wait and not self.is_here(self.guests.seats.get(table.adder)):
            self._spawn(self.dealer.agree(Answered(), version=table.version))

    def tell(self, guest: str, refusal: Refusal) -> None:
        for client in self.clients:
            if client.guest == guest:
                client.send(error_message(refusal))

    def tell_everyone(self) -> None:
        """After a change of guests or claims, which the dealer knows nothing of."""
        self._standpoints.clear()
        self._tell(self.clients)

    def _tell(self, clients: Iterable[Client]) -> None:
        host, host_wait = self._standpoint(self.guests.host).seats, self.host_wait
        common = Common(
            self.code,
            host[0] if host else None,
            self.guests.locked,
            self.awaited,
            round(self.wait),
            None if host_wait is None else round(host_wait),
        )
        shared, watching = encode(common), encode(self._views.shared)
        for client in clients:
            seats, is_host, own = self._standpoint(client.guest)
            view = self._views.of(seats, host=is_host)
            client.send(
                update(shared, watching if view is self._views.shared else encode(view), own)
            )

    def _standpoint(self, guest: str | None) -> Standpoint:
        if guest not in self._standpoints:
            table, claims = self.dealer.table, self.claims
            hosting = (
                Hosting.of(table, list(claims.values())) if guest == self.guests.host else None
            )
            claim = claims.get(guest or "")
            self._standpoints[guest] = Standpoint.of(
                self.seats_of(guest), table.options, hosting, claim
            )
        return self._standpoints[guest]

    def _changed(self, scene: Scene) -> None:
        if not scene.facts or isinstance(scene.facts[-1], Move | Start | Undo | Answered):
            self._moved_at = time.monotonic()
        table = scene.table
        if table.terms is not scene.before.terms or table.options is not scene.before.options:
            self._standpoints.clear()
        odds = quick_forecast(table) if table.options.odds else None
        is_ready = odds or not table.options.odds or round_to_forecast(table) is None
        if is_ready and (self._telling is None or self._telling.done()):
            self._show(scene, odds)
        else:
            self._telling = self._spawn(self._show_with_odds(scene, self._telling))
        if self.dealer.bot_is_next and (self._bots is None or self._bots.done()):
            self._bots = self._spawn(self._let_bots_move())

    def _show(self, scene: Scene, odds: Forecast | None) -> None:
        self._views = Views(scene, odds)
        self._tell(self.clients)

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
            await asyncio.wait_for(self.hurry.wait(), TUMBLE + bot_pause(self._views.shared))

    def _spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task
