"""An update: the view, what everyone may know of the room, and what is one client's own."""

from typing import NamedTuple

from msgspec import Struct

from dodeca.game.facts import Options
from dodeca.game.money import format_amount
from dodeca.game.rules import Rules
from dodeca.game.table import Table
from dodeca.web.client import encode


class Claim(Struct, frozen=True):
    """Someone who says that a seat is theirs. The number lets the host tell two of them apart."""

    name: str
    number: int


class Common(Struct, tag_field="type", tag="update"):
    code: str
    host: str | None
    locked: bool
    awaited: str | None
    wait: int
    host_wait: int | None


class Hosting(Struct):
    order: tuple[str, ...]
    stakes: str
    ante: str
    rules: Rules
    cash: bool
    style: str
    claims: list[Claim]

    @classmethod
    def of(cls, table: Table, claims: list[Claim]) -> "Hosting":
        terms, ante = table.terms, format_amount(table.terms.stakes.ante or 100)
        style = table.options.style
        return cls(terms.seats, terms.stakes.kind, ante, terms.rules, terms.cash, style, claims)


class Own(Struct, omit_defaults=True):
    you: list[str]
    adding: dict[str, str]
    hosting: Hosting | None = None
    claim: Claim | None = None


class Standpoint(NamedTuple):
    """What sets one guest's updates apart. It changes far less often than the view does."""

    seats: list[str]
    is_host: bool
    own: bytes

    @classmethod
    def of(
        cls, seats: list[str], options: Options, hosting: Hosting | None, claim: Claim | None
    ) -> "Standpoint":
        adders = options.adders.intersection(seats)
        adding = {name: "memory" if name in options.from_memory else "add" for name in adders}
        return cls(seats, hosting is not None, encode(Own(seats, adding, hosting, claim)))


def update(common: bytes, view: bytes, own: bytes) -> bytes:
    """Three JSON objects as one, so that the parts which clients share are encoded only once."""
    return b"%b,%b,%b" % (common[:-1], view[1:-1], own[1:])
