"""`dodeca ledger`, `pay` and `rename`."""

from typing import Annotated

from typer import Argument, Option

from dodeca.cli.flags import Json
from dodeca.cli.saved import AnyTable, saved_tables
from dodeca.cli.streams import print_json
from dodeca.game.facts import Payment
from dodeca.game.money import parse_amount
from dodeca.game.names import fenced
from dodeca.ledger.settling import settle
from dodeca.store import people
from dodeca.terminal.drawing import show
from dodeca.view.reports.history import ledger_report
from dodeca.view.reports.parts import Section
from dodeca.view.words import balance, count, paid

AtTable = Annotated[str | None, Option(help="Only at this table.")]


def ledger(table: AnyTable = None, json: Json = False) -> None:
    """Show what people owe, and the fewest payments that settle it."""
    with saved_tables() as tables:
        debts = people.debts(tables, None if table is None else tables.get(table))
    if json:
        return print_json({"net": debts, "settle": list(map(_payment, settle(debts)))})
    how = [Section("", ["To record a payment: dodeca pay FROM TO AMOUNT"])]
    return show(ledger_report(debts) + (how if any(debts.values()) else []))


def pay(
    payer: Annotated[str, Argument(metavar="FROM", help="Who paid.")],
    payee: Annotated[str, Argument(metavar="TO", help="Who was paid.")],
    amount: Annotated[str, Argument(help="Such as 1.50.")],
    table: AtTable = None,
    json: Json = False,
) -> None:
    """Record that one person has paid another."""
    with saved_tables() as tables:
        log = None if table is None else tables.get(table)
        payment = people.pay(tables, log, payer, payee, parse_amount(amount))
        debts = people.debts(tables, log)
    if json:
        print_json(_payment(payment))
    else:
        now = ", ".join(f"{fenced(n)} {balance(debts[n])}" for n in (payment.payer, payment.payee))
        print(f"Recorded: {paid(payment)}. Now: {now}.")


def rename(
    old: Annotated[str, Argument(help="The name as it was typed.")],
    new: Annotated[str, Argument(help="The right name, new or in use.")],
    table: AtTable = None,
    json: Json = False,
) -> None:
    """Correct a misspelt name, or merge it with another."""
    with saved_tables() as tables:
        changed = people.rename(tables, None if table is None else tables.get(table), old, new)
    if json:
        print_json({"tables": changed})
    else:
        print(f"Renamed, at {count(changed, 'table')}.")


def _payment(payment: Payment) -> dict[str, object]:
    return {"from": payment.payer, "to": payment.payee, "cents": payment.cents}
