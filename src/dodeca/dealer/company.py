"""The people at a table: who holds which seat, who is here, and how long each is waited for."""

from collections import Counter
from time import monotonic

from dodeca.game.table import Table
from dodeca.store.rooms import Claim, Guests

OWNER = "owner"  # the one guest at a table in the terminal or the pocket: the host, in every seat
WAIT = 30.0  # seconds before the others may go on without someone
THINKING = 4  # times as long, for someone who is here and is adding


class Company:
    def __init__(self, table: Table, guests: Guests | None) -> None:
        """With no guests, the table is the owner's alone."""
        self.is_private = guests is None
        self.table, self.guests = table, guests or Guests(OWNER, {})
        self.changes = 0  # goes up whenever what a guest may do can have changed, moves aside
        self._here: Counter[str | None] = Counter()
        self._seats: dict[str | None, list[str]] = {}
        self._moved_at = self._adder_left_at = monotonic()
        self._host_left_at = self._host_asked_at = monotonic()
        self._owner_asked_at: dict[int, float] = {}  # by the number of each approved claim
        self._start_clocks(self.guests, self.guests)

    def follow(self, table: Table, guests: Guests, *, moved: bool) -> None:
        """Take in a change, and start any clocks that it sets going."""
        if moved:
            self._moved_at = monotonic()
        if guests is not self.guests or table.terms is not self.table.terms:
            self._seats.clear()
            self.changes += 1
        if guests is not self.guests:
            self._start_clocks(self.guests, guests)
        self.table, self.guests = table, guests

    def arrive(self, guest: str | None) -> None:
        self._here[guest] += 1
        self.changes += 1

    def depart(self, guest: str | None) -> None:
        self._here -= Counter([guest])
        self.changes += 1
        if self.is_host(guest):
            self._host_left_at = monotonic()
        if self.table.adder and self.owner_of(self.table.adder) == guest:
            self._adder_left_at = monotonic()

    def is_here(self, guest: str | None) -> bool:
        return self.is_private or (guest is not None and guest in self._here)

    def is_host(self, guest: str | None) -> bool:
        return guest == self.guests.host

    def has_let_in(self, guest: str | None) -> bool:
        return self.is_host(guest) or guest in self.guests.seats.values()

    def owner_of(self, name: str) -> str | None:
        """The guest who has this name, whether or not it is seated just now."""
        return OWNER if self.is_private else self.guests.seats.get(name)

    def player_in(self, seat: str) -> str | None:
        """The guest who has this name, if it is seated."""
        return self.owner_of(seat) if seat in self.table.terms.seats else None

    @property
    def players(self) -> set[str | None]:
        """The guests who have a seat, and the host."""
        return {self.guests.host, *map(self.owner_of, self.table.terms.people)}

    def seats_of(self, guest: str | None) -> list[str]:
        if guest is None:
            return []
        if guest not in self._seats:
            people = self.table.terms.people
            self._seats[guest] = [name for name in people if self.owner_of(name) == guest]
        return self._seats[guest]

    def is_shut_out(self, guest: str | None) -> bool:
        """Whether the host has removed this guest from the last of their seats."""
        was_removed = any(self.owner_of(name) == guest for name in self.guests.removed)
        return was_removed and not self.seats_of(guest) and not self.is_host(guest)

    @property
    def host_name(self) -> str | None:
        return next(iter(self.seats_of(self.guests.host)), None)

    @property
    def awaited(self) -> str | None:
        """The person whom the table is waiting for."""
        return self.table.adder or (None if self.table.bot_is_next else self.table.turn)

    @property
    def wait(self) -> float:
        """Seconds until the others may go on without whoever is awaited."""
        if (adder := self.table.adder) is None:
            return _left(self._moved_at)
        if self.is_here(self.owner_of(adder)):
            return _left(self._moved_at, THINKING)
        return _left(max(self._moved_at, self._adder_left_at))

    @property
    def host_wait(self) -> float | None:
        """Seconds until the host counts as gone; None while they are here."""
        return None if self.is_here(self.guests.host) else _left(self._host_left_at)

    @property
    def has_waited_for_host(self) -> bool:
        """Whether the host has been gone, or slow to start, for as long as the others must wait."""
        return self.host_wait == 0 or (self.table.round is None and self.wait == 0)

    @property
    def host_answer_wait(self) -> float | None:
        """Seconds that the host has left to say no; None if nobody has asked to take over."""
        return _left(self._host_asked_at) if self.guests.would_host else None

    def consent_wait(self, claim: Claim) -> float | None:
        """Seconds that the seat's owner has left to say no; None until the host has approved."""
        return _left(self._owner_asked_at[claim.number]) if claim.approved else None

    @property
    def adder_wait(self) -> float | None:
        """Seconds until a sum is dropped; None unless its adder has gone."""
        adder = self.table.adder
        return self.wait if adder and not self.is_here(self.owner_of(adder)) else None

    @property
    def next_deadline(self) -> float | None:
        """Seconds until time alone brings a change, or lets someone do what they now may not."""
        guests, host_wait = self.guests, self.host_wait
        if guests.strangers and host_wait is None:
            return 0
        is_calm = self.table.round and not (self.table.asking or guests.would_host or guests.claims)
        if self.is_private or (is_calm and not host_wait):
            return None
        changes = [self.host_answer_wait, self.adder_wait]
        changes += map(self.consent_wait, self.guests.claims)
        rights = [host_wait, None if self.table.round else self.wait]
        waits = [wait for wait in changes if wait is not None] + [wait for wait in rights if wait]
        return min(waits, default=None)

    def _start_clocks(self, old: Guests, new: Guests) -> None:
        now = monotonic()
        if new.host != old.host:
            self._host_left_at = now
        if new.would_host != old.would_host:
            self._host_asked_at = now
        self._owner_asked_at = {
            claim.number: self._owner_asked_at.get(claim.number, now)
            for claim in new.claims
            if claim.approved
        }


def _left(since: float, waits: int = 1) -> float:
    return max(since + waits * WAIT - monotonic(), 0)
