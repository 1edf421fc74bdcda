"""Changes that follow a person across tables: payments, and corrections to a name."""

from functools import reduce

from dodeca.game.errors import Illegal, quoted
from dodeca.game.facts import Payment
from dodeca.game.names import clean_name, find_name, name_key, shown
from dodeca.game.table import Table
from dodeca.ledger.balances import combined, payment
from dodeca.store import entries
from dodeca.store.cache import Summary
from dodeca.store.log import Log
from dodeca.store.notebooks import SavedNotebook
from dodeca.store.tables import Tables


def debts(tables: Tables, log: Log | None) -> dict[str, int]:
    """What each person is owed at one table, or across all that are counted."""
    if log:
        return dict(Summary.of(log.load()).debts)
    return combined(listing.summary.debts for listing in tables.counted())


def pay(tables: Tables, log: Log | None, payer: str, payee: str, cents: int) -> Payment:
    with tables.database.writing():
        paid = payment(debts(tables, log), payer, payee, cents)
        if log is None:
            # If these two have money at only one table, that table's ledger should show it too.
            keys = {name_key(payer), name_key(payee)}
            places = [
                log
                for log, *_, summary in tables.counted()
                if any(owed and name_key(name) in keys for name, owed in summary.debts.items())
            ]
            log = places[0] if len(places) == 1 else tables.book()
        table = log.load()
        fact = Payment(table.spelling(paid.payer), table.spelling(paid.payee), cents)
        log.append_now([fact], table.apply(fact))
    return paid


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
            f"{shown(rename.old)} and {shown(rename.new)} sat together at {log.name}, so they "
            "cannot be one person. Use --table to merge them at one other table."
        ) from None
    log.append_now([rename], reduce(Table.apply, facts, Table()))
