"""Sitting down at a new table or a saved one."""

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce

from dodeca.coach import tutorial
from dodeca.dealer.dealer import Dealer
from dodeca.game.errors import Illegal
from dodeca.game.facts import Fact, Options, Start
from dodeca.game.names import bot_names, clean_name
from dodeca.game.table import Table
from dodeca.game.terms import Terms, check_seats
from dodeca.store.catalogue import Tables
from dodeca.store.database import Database
from dodeca.store.log import Log


def seated(terms: Terms, names: Sequence[str], bots: int) -> Terms:
    """These terms with the names in order, and then the bots."""
    if bots < 0:
        raise Illegal(f"There cannot be {bots} bots.")
    check_seats(len(names) + bots)
    people = tuple(map(clean_name, names))
    robots = bot_names(bots, people)
    return replace(terms, seats=people + robots, bots=frozenset(robots))


def changes(table: Table, terms: Terms, options: Options) -> list[Fact]:
    """The facts that bring a table to these settings."""
    terms, spelt = table.respelt(terms), table.spelling
    options = replace(
        options,
        adders=frozenset(map(spelt, options.adders)),
        from_memory=frozenset(map(spelt, options.from_memory)),
    )
    facts: list[Fact] = [options] if options != table.options else []
    if terms != table.terms:
        facts.append(terms)
        # A round that has no move yet is still open to change.
        if table.round and not table.round.plays:
            facts.append(Start(table.apply(terms).next_opener))
    return facts


def sit_down(tables: Tables, name: str | None, terms: Terms, options: Options) -> Dealer:
    """Go on with the table of that name, under these settings, or make it."""
    before, facts = Table(), list[Fact]()
    with tables.database.writing():
        log = None if name is None else tables.find(name)
        if log is None:
            log = tables.create(name, [terms, options])
        elif facts := changes(before := log.load(), terms, options):
            log.append_now(facts, reduce(Table.apply, facts, before))
        if options.seed is not None:
            tables.mark(log, counted=False)
    dealer = resume(tables, log)
    if facts:
        # The first news is who has come and gone, which shows up a misspelt name.
        dealer.scene = dealer.scene._replace(before=before, facts=tuple(facts))
    return dealer


def resume(tables: Tables, log: Log) -> Dealer:
    tables.mark(log, terminal=True)
    return Dealer(log, bests=tables.bests_beside(log))


def tutorial_dealer() -> Dealer:
    return Dealer(Tables(Database(None)).create("tutorial", [tutorial.TERMS, tutorial.OPTIONS]))
