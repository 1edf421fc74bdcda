"""What a command comes to. The dealer saves all of it at once, and only then announces it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from dodeca.coach.quiz import Quiz
from dodeca.game.errors import Refusal
from dodeca.game.facts import Answered, Fact, Options, Redeal
from dodeca.game.table import Table
from dodeca.game.terms import Terms
from dodeca.store.database import Job
from dodeca.store.entries import Rename
from dodeca.store.rooms import Guests


class Stale(Refusal):
    """A command that was given for a table that has since changed."""

    code = "stale"


class Renaming(NamedTuple):
    entry: Rename
    table: Table  # as it is under the new name


class Change(NamedTuple):
    facts: Sequence[Fact] = ()
    guests: Guests | None = None
    quiz: Quiz | None = None  # as an answer leaves it
    renaming: Renaming | None = None
    writes: Sequence[Job] = ()  # whatever else is saved with it
    is_quiet: bool = False  # it shows in no view, so nobody is told


def check_version(table: Table, version: int | None) -> None:
    if version not in (None, table.version):
        raise Stale("The table has moved on, so that move was not made.")


def facts_to_reach(table: Table, terms: Terms, options: Options | None = None) -> list[Fact]:
    """The facts that bring a table to these settings, with each name as it was first spelt."""
    facts: list[Fact] = []
    if options:
        adders = frozenset(map(table.spelling, options.adders))
        from_memory = frozenset(map(table.spelling, options.from_memory))
        options = replace(options, adders=adders, from_memory=from_memory)
        if options != table.options:
            facts.append(options)
    if (terms := table.respelt(terms)) != table.terms:
        facts.append(terms)
        if table.round and not table.round.plays:
            facts.append(Redeal())
    return facts


def releasing(table: Table, name: str) -> list[Fact]:
    """The table must not go on waiting for a sum from someone who will not give it."""
    return [Answered()] if table.adder == name else []
