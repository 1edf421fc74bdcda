"""Changes that follow a person across tables: payments, and corrections to a name."""

from functools import reduce

from dodeca.game.errors import Illegal, quoted
from dodeca.game.facts import Payment
from dodeca.game.names import clean_name, fenced, find_name, name_key
from dodeca.game.table import Table
from dodeca.ledger.balances import combined, payment, spread
from dodeca.store import entries
from dodeca.store.catalogue import Listing, Tables
from dodeca.store.log import Log
from dodeca.store.notebooks import SavedNotebook
from dodeca.store.rooms import Rooms


def debts(tables: Tables, log: Log | None) -> dict[str, int]:
    """What each person is owed at one table, or across all that are counted."""
    if log:
        return dict(log.load().debts)
    return combined(listing.summary.debts for listing in tables.counted())


def pay(tables: Tables, log: Log | None, payer: str, payee: str, cents: int) -> Payment:
    """With no table named, the payment is shared among the tables whose debts it pays."""
    with tables.database.writing():
        paid = payment(debts(tables, log), payer, payee, cents)
        shares = [(log, cents)] if log else _shares(paid, tables.counted())
        for each, share in shares:
            table = each.load()
            fact = Payment(table.spelling(paid.payer), table.spelling(paid.payee), share)
            each.append_now([fact], table.apply(fact))
    return paid


def _shares(paid: Payment, listings: list[Listing]) -> list[tuple[Log, int]]:
    shares = spread(paid, [(each.summary.debts, each.summary.repaid) for each in listings])
    return [(each.log, share) for each, share in zip(listings, shares, strict=True) if share]


def rename(tables: Tables, log: Log | None, old: str, new: str) -> int:
    """Correct a name, or merge it into another, and say at how many tables."""
    new = clean_name(new)
    with tables.database.writing():
        logs = [log] if log else [listing.log for listing in tables.counted()]
        names = {each: each.load().players for each in logs}
        if name_key(old) != name_key(new):
            new = find_name(new, (name for known in names.values() for name in known)) or new
        affected = [each for each in logs if find_name(old, names[each])]
        for each in affected:
            _rename_at(each, entries.Rename(old, new))
            Rooms(tables.database).rename(each, entries.Rename(old, new))
        notebook = SavedNotebook.of_name(tables.database, old)
        moved = not log and notebook.give_to(SavedNotebook.of_name(tables.database, new))
        if not affected and not moved:
            raise Illegal(f"Nobody called {quoted(old)} has played. Check the spelling.")
    return len(affected)


def _rename_at(log: Log, rename: entries.Rename) -> None:
    try:
        facts = entries.decode([*log.entries(), entries.encode(rename)])
    except Illegal:
        raise Illegal(
            f"{fenced(rename.old)} and {fenced(rename.new)} sat together at {log.name}, so they "
            "cannot be one person. Use --table to merge them at one other table."
        ) from None
    log.append_now([rename], reduce(Table.apply, facts, Table()))
