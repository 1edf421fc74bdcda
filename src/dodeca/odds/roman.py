"""Exact odds for the Roman game.

A player's prospects in a heat depend only on how many throw before and after them, so every
table here is indexed by those two counts.
"""

from functools import cache, lru_cache
from math import comb
from typing import Any

import numpy as np
from numpy.typing import NDArray

from dodeca.game.rules import Rules
from dodeca.game.terms import SEATS
from dodeca.game.throw import VENUS
from dodeca.odds.shelf import MOST_POSITIONS, shelved
from dodeca.odds.totals import LEFT_OUT, totals

Table = NDArray[Any]

_SUMS = totals(Rules(roman=True))
_COUNTS = np.arange(SEATS[-1])


def seat_wins(players: int) -> list[float]:
    return _seats(_wins(), players)


def seat_pennies(players: int) -> list[float]:
    # Marking each point with z makes the table E[z**pot; win], whose slope at 1 is the expected
    # winnings. A tiny imaginary step gives that slope with no rounding from subtraction.
    step = 1e-30
    marked = _SUMS.exactly * (1 + step * 1j) ** np.arange(VENUS.points + 1)
    winnings = _heats(marked, _no_venus_before(marked) * marked[-1], alone=1).imag / step
    throws = _heats(_SUMS.exactly, _no_venus_before(_SUMS.exactly), alone=0)
    return _seats(winnings - _SUMS.mean * throws, players)


@lru_cache(maxsize=MOST_POSITIONS)
def wins_from(high: int, tied: int, waiting: int) -> tuple[float, ...]:
    """The chance to win of each who is tied on top, and then of each who has yet to throw."""
    odds, wins = _SUMS.exactly, _wins()
    ties = _ties(odds, high)[: waiting + 1, : waiting + 1]
    result = [ties[waiting] @ wins[rank, tied - 1 - rank :][: waiting + 1] for rank in range(tied)]
    later = _no_venus_before(odds) * odds[-1] + _decided_again(odds, wins, high + 1)
    joins = ties[:waiting, :waiting]
    for before in range(waiting):
        after = waiting - 1 - before
        tying = joins[before] @ wins[tied : tied + waiting, :waiting] @ joins[after]
        result.append(later[before, after] + odds[high] * tying)
    return tuple(map(float, result))


@shelved
def _wins() -> Table:
    odds = _SUMS.exactly
    return _heats(odds, _no_venus_before(odds) * odds[-1], alone=1)


def _heats(odds: Table, now: Table, alone: int) -> Table:
    """What a player gets from this heat (`now`) and all that follow. One left is `alone`."""
    values = np.zeros((len(_COUNTS), len(_COUNTS)), odds.dtype)
    # Each pass looks one heat further. Two players go on only by tying, which bounds the rest.
    reach = float(len(_COUNTS) ** 2)
    while reach > LEFT_OUT:
        values[0, 0] = alone
        values = now + _decided_again(odds, values, 0)
        reach *= float(_SUMS.exactly @ _SUMS.exactly)
    values[0, 0] = alone
    return values


def _decided_again(odds: Table, values: Table, lowest: int) -> Table:
    """The value of ending a heat on top, with any sum from `lowest` up that is not Venus."""
    result = np.zeros_like(values)
    for points in range(lowest, VENUS.points):
        ties = _ties(odds, points)
        result += odds[points] * ties @ values @ ties.T
    return result


def _ties(odds: Table, points: int) -> Table:
    """The probability that, of n players, k throw exactly this sum and the others less."""
    below = np.maximum(_COUNTS[:, None] - _COUNTS, 0)
    ties: Table = _binomials() * odds[points] ** _COUNTS * (odds[:points].sum() ** _COUNTS)[below]
    return ties


def _no_venus_before(odds: Table) -> Table:
    table: Table = odds[:-1].sum() ** _COUNTS[:, None]
    return table


@cache
def _binomials() -> Table:
    return np.array([[comb(n, k) for k in _COUNTS] for n in _COUNTS], float)


def _seats(values: Table, players: int) -> list[float]:
    return [float(values[seat, players - 1 - seat]) for seat in range(players)]
