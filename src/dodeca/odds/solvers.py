"""Which house rules each solver models. Under any other it gives no figure. It needs no NumPy.

The names are spelt out, and never taken from the declaration, so that a new rule starts out
unknown to them all.
"""

from typing import NamedTuple

from dodeca.game.errors import Illegal
from dodeca.game.rules import DECLARED, Rules


class Solver(NamedTuple):
    finds: str
    models: frozenset[str]
    instead: str = "The game itself can still be played."

    def knows(self, rules: Rules) -> bool:
        return rules.house_rules.keys() <= self.models

    def check(self, rules: Rules) -> None:
        unknown = [DECLARED[name].spelling for name in rules.house_rules if name not in self.models]
        if unknown:
            message = f"{self.finds} cannot be worked out with {' or '.join(unknown)}."
            raise Illegal(f"{message} {self.instead}", "no-odds")

    def nearest(self, rules: Rules) -> Rules:
        """The rules without those that it does not model, which is good enough for a guess."""
        unknown = rules.house_rules.keys() - self.models
        return rules.changed({name: DECLARED[name].default for name in unknown})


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
