"""Which house rules each solver models. Under any other it gives no figure. It needs no NumPy.

The names are spelt out, and never taken from the declaration, so that a new rule starts out
unknown to them all.
"""

from functools import lru_cache
from typing import NamedTuple

from dodeca.game.errors import Illegal
from dodeca.game.rules import DECLARED, Rules


class Solver(NamedTuple):
    finds: str
    models: frozenset[str]
    instead: str = "The game itself can still be played."

    def unknown(self, rules: Rules) -> list[str]:
        """The house rules in force that it does not model."""
        return [name for name in rules.house_rules if name not in self.models]

    def knows(self, rules: Rules) -> bool:
        return _knows(self, rules)

    def check(self, rules: Rules) -> None:
        if unknown := self.unknown(rules):
            listed = " or ".join(DECLARED[name].spelling for name in unknown)
            message = f"{self.finds} cannot be worked out with {listed}. {self.instead}"
            raise Illegal(message, "no-odds")

    def nearest(self, rules: Rules) -> Rules:
        """The rules without those that it does not model, which is good enough for a guess."""
        return rules.changed({name: DECLARED[name].default for name in self.unknown(rules)})


@lru_cache(maxsize=256)  # it is asked at every move
def _knows(solver: Solver, rules: Rules) -> bool:
    return not solver.unknown(rules)


_MODELLED_BY_ALL = frozenset({"sides", "chances", "again", "wrap", "knockout", "free_pass"})

TOTALS = Solver("The odds of a total", _MODELLED_BY_ALL | {"opening", "tie_leads"})
BOLD = Solver("The odds of winning", _MODELLED_BY_ALL | {"opening", "tie_leads"})
SCORECARD = Solver("A scorecard", _MODELLED_BY_ALL | {"opening", "tie_leads"})
SIMULATOR = Solver("A simulation", _MODELLED_BY_ALL | {"opening", "tie_leads"})
BEST = Solver(
    "Best play",
    _MODELLED_BY_ALL,
    "For odds when nobody passes, use `odds seats` or `simulate` with --style bold.",
)
