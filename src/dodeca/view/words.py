"""Small pieces of English that every screen shares."""

import os
from collections.abc import Iterable
from functools import lru_cache

from dodeca.game.facts import Payment
from dodeca.game.money import format_amount
from dodeca.game.names import fenced
from dodeca.game.rules import Rules
from dodeca.game.terms import Terms

YOU = "You"

_IRREGULAR = {"have": "has", "are": "is", "pass": "passes"}


def money(cents: int) -> str:
    """`$1.50`, or with the symbol in DODECA_CURRENCY."""
    return format_amount(cents, os.environ.get("DODECA_CURRENCY", "$"))


def balance(cents: int) -> str:
    """An amount won or lost, with its sign."""
    return ("+" if cents > 0 else "") + money(cents)


def cents(amount: float) -> str:
    """An average, which is seldom whole: `+1.80 cents`."""
    return f"{round(amount, 2) + 0.0:+,.2f} cents"


def count(number: int, thing: str) -> str:
    """`1 chance`, `3 chances`."""
    return f"{number:,} {thing}{'' if number == 1 else 's'}"


def listed(items: Iterable[str]) -> str:
    """`Ada, Ben and Cy`."""
    *most, last = items
    return f"{', '.join(most)} and {last}" if most else last


def does(name: str, verb: str) -> str:
    """`Ada throws`, but `You throw`."""
    if name == YOU:
        return f"{name} {verb}"
    return f"{fenced(name)} {_IRREGULAR.get(verb, verb + 's')}"


def whose(name: str) -> str:
    """`Ada's`, but `Your`."""
    return "Your" if name == YOU else f"{fenced(name)}'s"


def terms_in_brief(terms: Terms) -> str:
    """`Ante $1.00, in cash; knockout`."""
    stakes = terms.stakes
    if not stakes:
        return f"No stakes{_rules_in_brief(terms.rules)}"
    text = "A penny a point" if stakes.penny else f"Ante {money(stakes.ante)}"
    return f"{text}{', in cash' * terms.cash}{_rules_in_brief(terms.rules)}"


@lru_cache(maxsize=256)
def _rules_in_brief(rules: Rules) -> str:
    return "; the Roman game" if rules.roman else f"; {rules}" if rules.house_rules else ""


def paid(payment: Payment) -> str:
    return f"{fenced(payment.payer)} paid {fenced(payment.payee)} {money(payment.cents)}"


def percent(chance: float, *, sure: bool = False) -> str:
    """A chance to the nearest percent. Unless it is `sure`, never certain or impossible."""
    if sure or 0.01 <= chance <= 0.99:
        return f"{chance:.0%}"
    return "<1%" if chance < 0.01 else ">99%"


@lru_cache(maxsize=1024)
def one_in(chance: float) -> str:
    """A chance as people say it: `1 in 4`, `7 in 10`, `1 in 2,300`."""
    if chance >= 1:
        return "certain"
    if chance <= 0:
        return "impossible"
    if chance < 1e-9:
        return "under 1 in a billion"
    if chance >= 0.95:
        return "almost certain"
    if chance > 0.37 and round(chance * 10) != 5:
        return f"{round(chance * 10)} in 10"
    return f"1 in {round(float(f'{1 / chance:.2g}')):,}"
