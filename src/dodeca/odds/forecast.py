"""The odds at a live table, as plain values that can be pickled. It imports without NumPy.

Each question can be asked in two ways. `work_out` always answers, and may first load NumPy and
solve for seconds. `look_up` never does either, and never waits: it gives None instead.
"""

import sys
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from dodeca.game.round import Round
from dodeca.game.rules import Rules
from dodeca.game.terms import Terms
from dodeca.odds.limits import is_solvable, style_in_effect
from dodeca.odds.memory import return_freed_memory
from dodeca.odds.shelf import IDLE_SECONDS, SHELF, at_once, shelved, slow_step


class Advice(NamedTuple):
    """The thrower's expected net from here on, in cents. Without a right to pass, None."""

    throw: float
    passing: float | None
    throws: bool


class Forecast(NamedTuple):
    wins: dict[str, float]  # under best play where that is known, else if nobody passes
    advice: Advice | None  # None where no pass is offered, or past the limits of best play
    best_passes: bool  # what a `best` bot does: by the advice, or else by rule of thumb


@dataclass(frozen=True, slots=True)
class Beating:
    """For one set of rules, the odds that one chance beats each total."""

    above: tuple[float, ...]

    def odds(self, high: int) -> float:
        return 1.0 if high < 0 else self.above[min(high, len(self.above) - 1)]

    @property
    def nbytes(self) -> int:
        return sys.getsizeof(self.above) + len(self.above) * sys.getsizeof(0.0)


@shelved
def work_out_beating(rules: Rules) -> Beating:
    from dodeca.odds.totals import totals

    return Beating(tuple(totals(rules).above.tolist()))


def look_up_beating(rules: Rules) -> Beating | None:
    return at_once(lambda: work_out_beating(rules))


def work_out(round: Round) -> Forecast:
    return _forecaster()(round)


def look_up(round: Round) -> Forecast | None:
    return at_once(lambda: work_out(round))


def is_slow(terms: Terms) -> bool:
    """Whether the first solve for these terms is likely to take more than a second and a half."""
    rules, players = terms.rules, len(terms.seats)
    if style_in_effect(rules, terms.stakes, "best") == "best" and is_solvable(rules, players):
        return players >= 7
    return rules.knockout and players**3 * rules.sides > 8_000_000


def release_idle() -> None:
    """Gives back the memory of the tables that have not been used for some minutes."""
    if SHELF.drop_idle(IDLE_SECONDS):
        return_freed_memory()


@cache
def _forecaster() -> Callable[[Round], Forecast]:
    slow_step()  # so that a look-up neither imports NumPy, nor waits while another thread does
    from dodeca.odds.live import forecast

    return forecast
