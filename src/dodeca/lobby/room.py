"""A table in memory: its dealer, its clients, and telling them of each change."""

import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from dodeca.dealer.dealer import Dealer
from dodeca.game.errors import Refusal
from dodeca.game.terms import SEATS
from dodeca.lobby.notices import notices
from dodeca.lobby.updates import Common, Error, Own, encode, update
from dodeca.store.rooms import Guests


@dataclass(eq=False)
class Client:
    guest: str | None  # a watcher is nobody's
    send: Callable[[bytes], None]


class Room:
    def __init__(self, code: str, dealer: Dealer) -> None:
        self.code, self.dealer = code, dealer
        self.clients: set[Client] = set()
        self.used_at = time.monotonic()
        self._guests = dealer.company.guests
        self._lost_seats: dict[str, str] = {}  # the name that each of these guests has lost
        self._own: dict[str | None, bytes] = {}
        self._own_stamp: object = None
        dealer.listeners.append(self._changed)

    async def open(self) -> None:
        await self.dealer.open(paced=True)

    def close(self, reason: Refusal | None = None) -> None:
        self.dealer.close()
        if reason:
            for client in self.clients:
                client.send(encode(Error.of(reason)))

    def knows(self, guest: str | None) -> bool:
        return guest in self.dealer.company.guests.known

    def enter(self, client: Client) -> None:
        is_news = client.guest is not None and not self.dealer.company.is_here(client.guest)
        self.clients.add(client)
        self.dealer.arrive(client.guest)
        self._tell(self.clients if is_news and self._depends_on(client.guest) else [client])

    def leave(self, client: Client) -> None:
        self.clients.discard(client)
        self.used_at = time.monotonic()
        self.dealer.depart(client.guest)
        if client.guest and not self.dealer.company.is_here(client.guest):
            self._lost_seats.pop(client.guest, None)
            if self._depends_on(client.guest):
                self._tell(self.clients)

    def _depends_on(self, guest: str | None) -> bool:
        """Whether what the others may do can turn on this guest's being here."""
        company = self.dealer.company
        if (adder := company.table.adder) and company.owner_of(adder) == guest:
            return True
        return company.is_host(guest) or company.host_wait == 0 or bool(company.table.corrected)

    def _changed(self) -> None:
        if (guests := self.dealer.company.guests) is not self._guests:
            self._tell_the_losers(self._guests, guests)
            self._guests = guests
        self._tell(self.clients)

    def _tell_the_losers(self, old: Guests, new: Guests) -> None:
        for name, guest in old.seats.items():
            if new.seats.get(name, guest) != guest and self.dealer.company.is_here(guest):
                self._lost_seats[guest] = name
        claiming = {claim.guest for claim in new.claims}
        for claim in old.claims:
            is_given = new.seats.get(claim.name) == claim.guest and claim.name not in new.removed
            if claim.guest not in claiming and not is_given:
                self._decline(claim.guest)

    def _decline(self, guest: str) -> None:
        for client in self.clients:
            if client.guest == guest:
                client.send(encode(Error("declined", "You were not given that seat.")))

    def _tell(self, clients: Iterable[Client]) -> None:
        company, table = self.dealer.company, self.dealer.table
        is_short = bool(table.away) or len(table.terms.seats) < SEATS[0]
        stamp = (company.changes, table.options, table.away, is_short and table.turn is None)
        if stamp != self._own_stamp:
            self._own_stamp, self._own = stamp, {}
        common = encode(Common.of(self.code, company))
        last_view, encoded = None, b""
        for client in clients:
            if (view := self.dealer.view(client.guest)) is not last_view:
                last_view, encoded = view, encode(view)
            client.send(update(common, encoded, self._own_part(client.guest)))

    def _own_part(self, guest: str | None) -> bytes:
        if encoded := self._own.get(guest):
            return encoded
        company = self.dealer.company
        own = Own.of(company, guest, notices(company, guest, self._lost_seats.get(guest or "")))
        if not own.notices:  # which may be counting down
            self._own[guest] = encode(own)
        return encode(own)
