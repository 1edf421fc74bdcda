"""A ledger: what people are owed, what has been paid, and what is still due."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from dodeca.game.names import find_name
from dodeca.game.tally import Counts
from dodeca.ledger.settling import Transfer, settle


class Recorded(NamedTuple):
    """A payment that stands."""

    number: int
    transfer: Transfer
    at: float


class Ledger(NamedTuple):
    debts: Counts  # what each person is owed, or below zero owes
    payments: Sequence[Recorded]  # the oldest first

    @classmethod
    def of(cls, debts: Counts, parts: Iterable[Recorded]) -> "Ledger":
        """A payment whose parts lie at several tables is listed once."""
        whole: dict[int, Recorded] = {}
        for number, (payer, payee, cents), at in sorted(parts):
            if earlier := whole.get(number):
                cents += earlier.transfer.cents
            payer, payee = (find_name(name, debts) or name for name in (payer, payee))
            # After a merger of names, someone may have paid themselves.
            if payer != payee:
                whole[number] = Recorded(number, Transfer(payer, payee, cents), at)
        return cls(debts, list(whole.values()))

    def due(self) -> list[Transfer]:
        return settle(self.debts, [each.transfer for each in self.payments])
