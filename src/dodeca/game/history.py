"""Everything that was played at a table: what a scoresheet holds and a report reads."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from dodeca.game.facts import Fact, facts_of
from dodeca.game.round import Round
from dodeca.game.table import Table
from dodeca.game.terms import Terms


@dataclass(frozen=True, slots=True)
class History:
    """The rounds that have a move, of which only the last can be unfinished, and the next terms."""

    rounds: tuple[Round, ...]
    terms: Terms

    @classmethod
    def of(cls, facts: Iterable[Fact]) -> "History":
        """What stands after these facts: undone moves are gone."""
        return cls.with_table(facts)[0]

    @classmethod
    def with_table(cls, facts: Iterable[Fact]) -> tuple["History", Table]:
        table = Table()
        rounds: list[Round] = []
        for fact in facts:
            table = table.apply(fact)
            if table.round:
                rounds[table.standing.rounds :] = [table.round] if table.round.plays else []
        return cls(tuple(rounds), table.terms), table

    def facts(self) -> Iterator[Fact]:
        """The shortest series of facts that gives this history."""
        terms = None
        for round in self.rounds:
            if round.terms != terms:
                yield (terms := round.terms)
            yield from facts_of(round)
        if self.terms != terms:
            yield self.terms

    @property
    def players(self) -> list[str]:
        """Everyone who has sat at the table, in the order that they came."""
        return list(dict.fromkeys(name for terms in self._all_terms() for name in terms.seats))

    @property
    def bots(self) -> list[str]:
        bots = {name for terms in self._all_terms() for name in terms.bots}
        return [name for name in self.players if name in bots]

    @property
    def net(self) -> dict[str, int]:
        """What each player has won or lost over the finished rounds."""
        net = dict.fromkeys(self.players, 0)
        for round in self.rounds:
            for name, cents in round.net.items():
                net[name] += cents
        return net

    def _all_terms(self) -> Iterator[Terms]:
        yield from (round.terms for round in self.rounds)
        yield self.terms
