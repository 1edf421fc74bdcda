"""Money is whole cents. This reads and writes the amounts that people type."""

import re
import unicodedata

from dodeca.game.errors import Malformed, quoted

LARGEST_AMOUNT = 100_000_000_000

_CENTS = re.compile(r"([0-9]+) ?(?:c|¢|p|cents?)")
_DECIMAL = re.compile(r"([0-9]*)(?:[.,]([0-9]+))?")
_GROUPED = re.compile(r"[1-9][0-9]{0,2}([., '])[0-9]{3}(?:\1[0-9]{3})*(?:(?!\1)[.,][0-9]{1,2})?")
_TWO_WAYS = re.compile(r"[1-9][0-9]{0,2}[.,][0-9]{3}")


def parse_amount(text: str) -> int:
    """Cents for `1`, `1.50`, `$1.50`, `0,50`, `50c` or `1,000.00`."""
    amount = _without_symbol(unicodedata.normalize("NFKC", text).strip().lower())
    if _TWO_WAYS.fullmatch(amount):
        whole = re.sub("[.,]", "", amount)
        raise Malformed(
            f"{quoted(text)} is ambiguous: it could be read two ways. "
            f"Write {whole}, or an amount with two decimals such as {amount[:-1]}."
        )
    if grouped := _GROUPED.fullmatch(amount):
        amount = amount.replace(grouped[1], "")
    if in_cents := _CENTS.fullmatch(amount):
        digits = in_cents[1]
    elif amount and (decimal := _DECIMAL.fullmatch(amount)):
        fraction = (decimal[2] or "").rstrip("0")
        if len(fraction) > 2:
            raise Malformed(f"{quoted(text)} has a fraction of a cent; use two decimals at most.")
        digits = decimal[1] + fraction.ljust(2, "0")
    else:
        raise Malformed(f"{quoted(text)} is not an amount of money. Write it like 1, 1.50 or 50c.")
    if len(digits) > 20 or int(digits) > LARGEST_AMOUNT:
        raise Malformed(f"{quoted(text)} is over the limit of {format_amount(LARGEST_AMOUNT)}.")
    return int(digits)


def format_amount(cents: int, symbol: str = "") -> str:
    """Cents as people write them: `1.50`, or with a symbol `-$1.50`."""
    whole, fraction = divmod(abs(cents), 100)
    return f"{'-' if cents < 0 else ''}{symbol}{whole}.{fraction:02}"


def _without_symbol(amount: str) -> str:
    if amount and unicodedata.category(amount[0]) == "Sc" and amount[0] != "¢":
        return amount[1:].strip()
    if amount and unicodedata.category(amount[-1]) == "Sc" and amount[-1] != "¢":
        return amount[:-1].strip()
    return amount
