"""What spares reading a whole log. All of it can be thrown away and worked out again."""

from dataclasses import replace
from functools import reduce

import msgspec

from dodeca.game.facts import Fact, Options, facts_of
from dodeca.game.table import Past, Table
from dodeca.game.tally import Counts, Tally
from dodeca.game.terms import Terms
from dodeca.store.entries import Entry, decode, encode


class Summary(msgspec.Struct, frozen=True):
    """What the list of tables, the ledger and the records need."""

    tally: Tally
    debts: Counts
    repaid: Counts
    seats: tuple[str, ...]
    people: tuple[str, ...]
    mid_round: bool

    @classmethod
    def of(cls, table: Table) -> "Summary":
        mid_round = bool(table.round and table.round.plays and table.turn)
        return cls(
            table.tally, table.debts, table.repaid, table.terms.seats, table.terms.people, mid_round
        )


class _Snapshot(msgspec.Struct):
    standing: Tally
    recent: list[Entry]
    terms: Terms
    options: Options
    repaid: Counts
    away: frozenset[str]
    asking: bool
    version: int
    drawn: int


_AS_THEY_ARE = ("terms", "options", "repaid", "away", "asking", "version", "drawn")


def snapshot(table: Table) -> str:
    recent = [*table.past, Past(table.round, table.standing)] if table.round else []
    facts: list[Fact] = [fact for round, _ in recent for fact in (round.terms, *facts_of(round))]
    standing = recent[0].standing if recent else table.standing
    fields = {name: getattr(table, name) for name in _AS_THEY_ARE}
    return msgspec.json.encode(_Snapshot(standing, list(map(encode, facts)), **fields)).decode()


def restored(text: str) -> Table:
    saved = msgspec.json.decode(text, type=_Snapshot)
    table = reduce(Table.apply, decode(saved.recent), Table(standing=saved.standing))
    return replace(table, **{name: getattr(saved, name) for name in _AS_THEY_ARE})
