"""What a table sends its clients. An update joins the view, a common part and a client's own."""

import logging
from math import ceil

import msgspec
from msgspec import Struct

from dodeca.dealer import rights
from dodeca.dealer.company import Company
from dodeca.game.errors import Refusal
from dodeca.game.facts import Adding
from dodeca.game.goal import write_goal
from dodeca.game.rules import Rules
from dodeca.game.styles import Style
from dodeca.lobby.notices import Notice
from dodeca.store.files import StoreError

encode = msgspec.json.Encoder().encode


class Done(Struct, tag_field="type", tag="done"):
    id: str


class Pong(Struct, tag_field="type", tag="pong"):
    pass


class Error(Struct, tag_field="type", tag="error", omit_defaults=True):
    code: str
    message: str
    id: str | None = None

    @classmethod
    def of(cls, refusal: Refusal, id: str | None = None) -> "Error":
        message = str(refusal)
        if isinstance(refusal, StoreError):
            # The store's own words name files on the server, and flags that a guest cannot use.
            logging.getLogger(__name__).error(message)
            message = "That could not be saved, so nothing has changed. Try again shortly."
        return cls(refusal.code, message, id)


class Common(Struct, tag_field="type", tag="update"):
    table: str
    host: str | None
    locked: bool
    awaited: str | None
    wait: int
    host_wait: int | None

    @classmethod
    def of(cls, code: str, company: Company) -> "Common":
        host_wait = company.host_wait
        return cls(
            code,
            company.host_name,
            company.guests.locked,
            company.awaited,
            ceil(company.wait),
            None if host_wait is None else ceil(host_wait),
        )


class Claim(Struct, frozen=True):
    name: str
    number: int


class Hosting(Struct):
    order: tuple[str, ...]
    stakes: str
    ante: str
    rules: Rules
    cash: bool
    style: Style
    claims: list[Claim]
    match: str

    @classmethod
    def of(cls, company: Company) -> "Hosting":
        terms, style = company.table.terms, company.table.options.style
        stakes, ante = terms.stakes.kind, terms.stakes.suggested_ante
        waiting = (claim for claim in company.guests.claims if not claim.approved)
        claims = [Claim(claim.name, claim.number) for claim in waiting]
        return cls(
            terms.seats,
            stakes,
            ante,
            terms.rules,
            terms.cash,
            style,
            claims,
            write_goal(terms.match),
        )


class Own(Struct, omit_defaults=True):
    """What sets one guest's updates apart. It changes far less often than the view does."""

    you: list[str]
    adding: dict[str, Adding]
    may_host: bool
    may_ask_to_host: bool
    notices: list[Notice]
    hosting: Hosting | None = None
    claim: Claim | None = None

    @classmethod
    def of(cls, company: Company, guest: str | None, notices: list[Notice]) -> "Own":
        seats, options = company.seats_of(guest), company.table.options
        claims = (claim for claim in company.guests.claims if claim.guest == guest)
        return cls(
            seats,
            {name: options.adding(name) for name in seats if name in options.adders},
            company.host_wait is not None and rights.may_succeed(company, guest),
            rights.may_ask_to_host(company, guest),
            notices,
            Hosting.of(company) if company.is_host(guest) else None,
            next((Claim(claim.name, claim.number) for claim in claims), None),
        )


def update(common: bytes, view: bytes, own: bytes) -> bytes:
    """Three JSON objects as one, so that the parts which clients share are encoded only once."""
    return b"%b,%b,%b" % (common[:-1], view[1:-1], own[1:])
