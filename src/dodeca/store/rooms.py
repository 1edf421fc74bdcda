"""Web tables: a saved table, and beside it who may sit where."""

import sqlite3
from collections.abc import Collection, Iterable

import msgspec
from msgspec.structs import replace

from dodeca.game.facts import Fact
from dodeca.store import files
from dodeca.store.catalogue import Tables
from dodeca.store.database import Database, Job
from dodeca.store.entries import Rename
from dodeca.store.log import Behind, Log, deleted
from dodeca.store.unknown import unknown_in


class Claim(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Someone who says that a seat is theirs. The number lets the host tell two of them apart."""

    guest: str
    name: str
    number: int
    approved: bool = False  # by the host; it now waits for the seat's owner


class Guests(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A guest is the hash of a token. Neither tokens nor the secrets of links are ever kept."""

    host: str
    seats: dict[str, str]  # the guest who has each name, seated or not
    locked: bool = False
    rightful_host: str | None = None  # set while the host is one who took over unasked
    strangers: frozenset[str] = frozenset()  # guests who have sat down since the host went
    removed: tuple[str, ...] = ()  # names that need the host's leave to sit again
    claims: tuple[Claim, ...] = ()
    would_host: str | None = None  # the name that has asked to take over
    links: dict[str, str] = {}  # the hash of each name's personal link

    @property
    def known(self) -> set[str]:
        return {self.host, *self.seats.values(), *(claim.guest for claim in self.claims)}

    def with_link(self, name: str, link: str) -> "Guests":
        """A seat has one personal link at most, so this makes any earlier one void."""
        return replace(self, links=self.links | {name: link})

    def keeping(self, names: Collection[str]) -> "Guests":
        """Without those who came and went and left nothing behind, so that the list stays small."""
        seats = {name: guest for name, guest in self.seats.items() if name in names}
        return replace(
            self,
            seats=seats,
            strangers=self.strangers & set(seats.values()),
            claims=tuple(claim for claim in self.claims if claim.name in seats),
            links={name: link for name, link in self.links.items() if name in seats},
        )

    def without(self, name: str) -> "Guests":
        removed = tuple(each for each in self.removed if each != name)
        return replace(self.keeping(self.seats.keys() - {name}), removed=removed)

    def renamed(self, rename: Rename) -> "Guests":
        """A seat stays with its guest under its new name."""
        return replace(
            self,
            seats={rename.name(name): guest for name, guest in self.seats.items()},
            removed=tuple(map(rename.name, self.removed)),
            claims=tuple(replace(claim, name=rename.name(claim.name)) for claim in self.claims),
            would_host=self.would_host and rename.name(self.would_host),
            links={rename.name(name): link for name, link in self.links.items()},
        )


def count_rooms(database: Database) -> int:
    with database.reading() as connection:
        return int(connection.execute("SELECT count(*) FROM rooms").fetchone()[0])


def create_room(database: Database, code: str, facts: Iterable[Fact], guests: Guests) -> Log:
    # Guests choose their own names, so their games stay out of the owner's reports.
    with database.writing() as connection:
        log = Tables(database).create(code, facts, counted=False)
        connection.execute("INSERT INTO rooms VALUES (?, ?)", [log.id, _encoded(guests)])
    return log


def guests_at(log: Log) -> Guests | None:
    """None for a table that was not made on the web, whatever its name."""
    with log.database.reading() as connection:
        query = "SELECT guests FROM rooms WHERE table_id = ?"
        row = connection.execute(query, [log.id]).fetchone()
    try:
        return msgspec.json.decode(row[0], type=Guests) if row else None
    except msgspec.DecodeError as error:
        if unknown := unknown_in(error):
            raise files.too_new(log.database.path, log.name, unknown) from None
        raise files.damaged(log.database.path, error) from None


def changing_guests(log: Log, old: Guests, new: Guests) -> Job:
    """The job is refused if another process has changed the guests since they were `old`."""

    def job(connection: sqlite3.Connection) -> None:
        if (saved := guests_at(log)) != old:
            raise Behind if saved else deleted()
        change = "UPDATE rooms SET guests = ? WHERE table_id = ?"
        connection.execute(change, [_encoded(new), log.id])

    return job


def _encoded(guests: Guests) -> str:
    return msgspec.json.encode(guests, order="deterministic").decode()
