"""What a table's finished rounds add up to."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from dodeca.game.bests import Bests, Mark, marks, merged
from dodeca.game.round import Round

Counts = Mapping[str, int]


@dataclass(frozen=True, slots=True)
class Tally:
    rounds: int = 0
    wins: Counts = field(default_factory=dict)
    net: Counts = field(default_factory=dict)
    owed: Counts = field(default_factory=dict)  # the part of `net` that is left as debts
    run: Mark | None = None  # the last winner's run of wins
    bests: Bests = field(default_factory=dict)

    def after(self, round: Round) -> "Tally":
        """The tally with one more finished round."""
        net, best = round.net, marks(round, self.run)
        owed = net if round.terms.leaves_debts else dict.fromkeys(round.terms.people, 0)
        return Tally(
            rounds=self.rounds + 1,
            wins=added(self.wins, {best["run"].holder: 1}),
            net=added(self.net, net),
            owed=added(self.owed, owed),
            run=best["run"],
            bests=merged(self.bests, best),
        )


def added(counts: Counts, more: Counts) -> Counts:
    """Two sets of counts, summed name by name."""
    sums = dict(counts)
    for name, number in more.items():
        sums[name] = sums.get(name, 0) + number
    return sums
