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
from dodeca.odds.limits import has_best_play
from dodeca.odds.position import sizes
from dodeca.odds.shelf import IDLE_SECONDS, SHELF, at_once, shelved, slow_step

_SLOW_WORK = 1_000_000  # a little less than for seven players under the author's rules


class Advice(NamedTuple):
    """The thrower's expected net from here on, in cents, for each choice."""

    throw: float
    passing: float | None  # None where a pass is not allowed
    throws: bool


class Forecast(NamedTuple):
    wins: dict[str, float]  # under best play where that is known, else if nobody passes, or none
    advice: Advice | None  # None where no pass is offered, or where best play is not known
    best_passes: bool  # what a `best` bot does: by the advice, or else by rule of thumb


@dataclass(frozen=True, slots=True)
class Beating:
    """For one set of rules, the odds that one chance makes more than each total."""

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
    if not has_best_play(terms):
        return False  # when nobody passes, the largest knockout table takes under a second
    # Every stage is valued for every place, at every level and pot. Those two grow with the sides.
    values = sum((size - 1) * rules.chances * size for size in sizes(rules, players))
    longest_round = (players - 1) * rules.chances + 4
    return values * longest_round * rules.sides**2 > _SLOW_WORK


def release_idle() -> None:
    """Gives back the memory of the tables that have not been used for some minutes."""
    SHELF.drop_idle(IDLE_SECONDS)


@cache
def _forecaster() -> Callable[[Round], Forecast]:
    slow_step()  # so that a look-up neither imports NumPy, nor waits while another thread does
    from dodeca.odds.live import forecast

    return forecast
