"""What a socket sends. An update joins the view, the room's common part and a client's own."""

from typing import NamedTuple

from msgspec import Struct

from dodeca.game.errors import Refusal
from dodeca.game.facts import Adding, Options
from dodeca.game.rules import Rules
from dodeca.game.table import Table
from dodeca.lobby import messages
from dodeca.server.client import encode


class Claim(Struct, frozen=True):
    """Someone who says that a seat is theirs. The number lets the host tell two of them apart."""

    name: str
    number: int


class Common(Struct, tag_field="type", tag="update"):
    table: str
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
        terms, stakes, style = table.terms, table.terms.stakes, table.options.style
        ante = stakes.suggested_ante
        return cls(terms.seats, stakes.kind, ante, terms.rules, terms.cash, style, claims)


class Own(Struct, omit_defaults=True):
    you: list[str]
    adding: dict[str, Adding]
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
        adding = {name: options.adding(name) for name in seats if name in options.adders}
        return cls(seats, hosting is not None, encode(Own(seats, adding, hosting, claim)))


def update(common: bytes, view: bytes, own: bytes) -> bytes:
    """Three JSON objects as one, so that the parts which clients share are encoded only once."""
    return b"%b,%b,%b" % (common[:-1], view[1:-1], own[1:])


def error_message(refusal: Refusal) -> bytes:
    return encode({"type": "error", **messages.error(refusal)})
