"""Everything at a web table that is not a move: who sits, who hosts, and the settings."""

import secrets
from dataclasses import replace

from msgspec.structs import replace as changed

from dodeca.dealer.rights import Forbidden
from dodeca.game.errors import Illegal, Refusal
from dodeca.game.facts import Adding, Answered, Fact, Options, StandIn, amended
from dodeca.game.names import bot_names, clean_name, fenced, find_name
from dodeca.game.stakes import parse_stakes
from dodeca.game.terms import Overrides, Terms
from dodeca.ledger.balances import payment
from dodeca.ledger.settling import settle
from dodeca.lobby import messages
from dodeca.lobby.room import Room
from dodeca.lobby.updates import Claim

MOST_CLAIMS = 8


async def sit(room: Room, guest: str, text: str) -> None:
    async with room.arranging:
        await _Arranger(room, guest).sit(text)


def claim(room: Room, guest: str, text: str) -> None:
    """Ask the host for a seat whose token has been lost."""
    name = find_name(clean_name(text), room.guests.seats)
    if name is None:
        raise Illegal("Nobody of that name has sat here. Join instead.", "no-such-player")
    taken = {each.number for each in room.claims.values()}
    room.claims[guest] = Claim(name, secrets.choice([n for n in range(10, 100) if n not in taken]))
    if len(room.claims) > MOST_CLAIMS:
        del room.claims[next(iter(room.claims))]
    room.tell_everyone()


async def arrange(room: Room, guest: str | None, message: messages.Arrangement) -> None:
    async with room.arranging:
        if guest is None or not room.has_let_in(guest):
            raise Forbidden("You are watching. Join the table to play.")
        if room.dealer.table.options.tutorial:
            raise Forbidden("The tutorial's table cannot be changed.")
        arranger = _Arranger(room, guest)
        if not arranger.may(message):
            raise Forbidden("Only the host, or that seat's own player, can do that.")
        await arranger.do(message)


class _Arranger:
    def __init__(self, room: Room, guest: str) -> None:
        self._room, self._guest, self._table = room, guest, room.dealer.table
        self._terms, self._seats = self._table.terms, room.seats_of(guest)

    def may(self, message: messages.Arrangement) -> bool:
        is_host = self._guest == self._room.guests.host
        match message:
            case messages.Sit():
                return True
            case messages.Adding(name):
                return self._owns(name)
            case messages.StandIn(name, away):
                return self._owns(name) or (away and (is_host or bool(self._seats)))
            case messages.Remove(name) | messages.Paid(payee=name):
                return is_host or self._owns(name)
            case messages.Host(name):
                return is_host or (self._owns(name) and self._room.host_wait == 0)
        return is_host

    async def do(self, message: messages.Arrangement) -> None:  # noqa: C901 (a case for each)
        terms = self._terms
        match message:
            case messages.Sit(name):
                await self.sit(name)
            case messages.Adding(name, mode):
                await self._set_adding(terms.seated(name), mode)
            case messages.StandIn(name, away):
                await self._stand_in(terms.seated(name), away)
            case messages.Remove(name):
                await self._remove(terms.seated(name))
            case messages.Host(name):
                await self._make_host(terms.seated(name))
            case messages.Paid():
                await self._pay(message)
            case messages.Settings():
                await self._settle_on(message)
            case messages.AddBot():
                [name] = bot_names(1, (*terms.seats, *self._room.guests.seats))
                await self._agree(terms.joined_by(name, bot=True))
            case messages.Order(names):
                if sorted(names) != sorted(terms.seats):
                    raise Illegal("A new order must name every seat once.")
                await self._agree(replace(terms, seats=tuple(names)))
            case messages.HandBack(number, agree):
                await self._hand_back(number, agree)

    async def sit(self, text: str) -> None:
        room, table = self._room, self._table
        if room.guests.locked and self._guest != room.guests.host:
            raise Forbidden("The host has locked this table.", "locked")
        name = table.spelling(clean_name(text))
        # Someone who has played here and left still has a balance, so their name stays theirs.
        if name in table.players and room.guests.seats.get(name) != self._guest:
            raise Illegal(f"{fenced(name)} is taken at this table; use another name.", "name-taken")
        terms = self._terms.joined_by(name)
        # Should the second write fail, the first is harmless: a token for a seat that is not there.
        kept = {seat: owner for seat, owner in room.guests.seats.items() if seat in table.players}
        await room.keep(changed(room.guests, seats=kept | {name: self._guest}))
        await self._agree(terms)

    def _owns(self, name: str) -> bool:
        return find_name(name, self._seats) is not None

    async def _agree(self, *facts: Fact) -> None:
        """Seats and switches do not depend on the play. The rest must not race a move."""
        is_timeless = all(isinstance(fact, Terms | Options) for fact in facts)
        await self._room.dealer.agree(*facts, version=None if is_timeless else self._table.version)

    async def _set_adding(self, name: str, mode: Adding) -> None:
        released = self._released(name) if mode == "off" else []
        await self._agree(self._table.options.with_adding({name: mode}), *released)

    async def _stand_in(self, name: str, away: bool) -> None:
        if not self._owns(name) and (name != self._room.awaited or self._room.wait):
            raise Forbidden(f"Give {fenced(name)} a little longer.", "too-soon")
        stand_in = [StandIn(name, away)] if self._table.turn else []
        if facts := [*stand_in, *self._released(name)]:
            await self._agree(*facts)

    async def _remove(self, name: str) -> None:
        room = self._room
        await self._agree(self._terms.left_by(name), *self._released(name))
        # A host who gives up their last seat hands the table to the next person at it.
        heirs = [heir for heir in room.dealer.table.terms.people if heir in room.guests.seats]
        if heirs and not room.seats_of(room.guests.host):
            await self._make_host(heirs[0])

    def _released(self, name: str) -> list[Fact]:
        """The table must not go on waiting for a sum from someone who will not give it."""
        return [Answered()] if self._table.adder == name else []

    async def _make_host(self, name: str) -> None:
        if name in self._terms.bots or name not in self._room.guests.seats:
            raise Illegal("Only a person with a phone at the table can host.")
        await self._keep(host=self._room.guests.seats[name])

    async def _pay(self, paid: messages.Paid) -> None:
        debts = self._table.revealed.debts
        fact = payment(debts, paid.payer, paid.payee, paid.cents)
        # A second tap, or a second phone, must not record one payment twice.
        if fact not in settle(debts):
            raise Illegal("That payment is no longer due. Look at the ledger again.")
        await self._agree(fact)

    async def _settle_on(self, settings: messages.Settings) -> None:
        stakes = None if settings.stakes is None else parse_stakes(settings.stakes)
        terms = amended(Overrides(settings.rules, stakes).apply(self._terms), cash=settings.cash)
        options = amended(self._table.options, real_dice=settings.real_dice, style=settings.style)
        await self._room.dealer.agree(options, terms, version=settings.version)
        if settings.locked not in (None, self._room.guests.locked):
            await self._keep(locked=settings.locked)

    async def _hand_back(self, number: int, agree: bool) -> None:
        room = self._room
        for guest, claim in list(room.claims.items()):
            if claim.number == number:
                if agree:
                    seats = room.guests.seats | {claim.name: guest}
                    await room.keep(changed(room.guests, seats=seats))
                room.claims.pop(guest, None)
                if not agree:
                    room.tell(guest, Refusal("The host did not give you that seat.", "declined"))
        room.tell_everyone()

    async def _keep(self, **changes: object) -> None:
        await self._room.keep(changed(self._room.guests, **changes))
        self._room.tell_everyone()
