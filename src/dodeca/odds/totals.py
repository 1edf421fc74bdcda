"""The total of one chance, with no limit on the length of its chain."""

import math
from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from itertools import chain, islice, product, starmap
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from dodeca.game.errors import Malformed
from dodeca.game.rules import Rules
from dodeca.game.terms import SEATS
from dodeca.game.throw import Throw
from dodeca.odds.shelf import shelved

Floats = NDArray[np.float64]

HIGHEST = 100_000
HIGHEST_EXACT = 2_000
LEFT_OUT = 1e-16  # the most probability that the ceiling takes from any round


class Totals(NamedTuple):
    """Tables indexed by the total, up to a ceiling that the rules determine."""

    exactly: Floats
    above: Floats
    mean: float

    @property
    def ceiling(self) -> int:
        return len(self.exactly) - 1

    @property
    def nbytes(self) -> int:
        return self.exactly.nbytes + self.above.nbytes

    def beating(self, high: int) -> float:
        return 1.0 if high < 0 else float(self.above[min(high, self.ceiling)])


def all_throws(rules: Rules) -> Iterator[Throw]:
    return starmap(Throw, product(range(1, rules.faces + 1), repeat=rules.dice))


@lru_cache(maxsize=64)
def ways(rules: Rules) -> tuple[list[int], list[int]]:
    """For each number of points, how many throws end a chance and how many go again."""
    most = rules.dice * rules.faces
    counts = ([0] * (most + 1), [0] * (most + 1))
    for throw in all_throws(rules):
        counts[rules.throws_again(throw)][sum(throw)] += 1
    return counts


@shelved
def totals(rules: Rules) -> Totals:
    # A round below the ceiling has at most one lead for each total, and each lead is challenged
    # at most this often. That bounds the number of chances that could pass the ceiling.
    challenges = (SEATS[-1] - 1) * rules.chances
    blocks, rows = [], 0
    for block in _filled(rules):
        blocks.append(block)
        rows += len(block)
        if block[-1, 1] * (1 + challenges * rows) < LEFT_OUT:
            break
    exactly, above = np.concatenate(blocks).T.copy()
    ends, goes_on = ways(rules)
    points = sum(total * (ends[total] + goes_on[total]) for total in range(len(ends)))
    return Totals(exactly, above, points / sum(ends))


def chance_to_beat(rules: Rules, high: int) -> float:
    """Precise to its last digits however small it is, since it is not limited by the ceiling."""
    table = totals(rules)
    if high <= table.ceiling:
        return table.beating(high)
    return float(next(islice(chain.from_iterable(_filled(rules)), high, None))[1])


def turn_to_beat(rules: Rules, chance: float) -> float:
    """The probability that a whole turn beats what one chance beats with this probability."""
    return 1.0 if chance >= 1 else -math.expm1(rules.chances_in_turn * math.log1p(-chance))


def exact_chance_to_beat(rules: Rules, high: int) -> Fraction:
    if high > HIGHEST_EXACT:
        raise Malformed(
            f"Exact fractions have a limit of {HIGHEST_EXACT:,}. Leave out --exact for a decimal."
        )
    check_high(high)
    ends, goes_on = ways(rules)
    throws = sum(ends) + sum(goes_on)
    # Every throw adds 2 or more, so this denominator serves the longest chain that can matter.
    whole = throws ** (high // 2 + 1)
    above: list[int] = []
    for total in range(high + 1):
        later = sum(
            number * (above[total - points] if points <= total else whole)
            for points, number in enumerate(goes_on)
            if number
        )
        above.append((sum(ends[total + 1 :]) * whole + later) // throws)
    return Fraction(above[high], whole)


def check_high(high: int) -> None:
    if not 0 <= high <= HIGHEST:
        raise Malformed(f"A total to beat is from 0 to the limit of {HIGHEST:,}, not {high}.")


def _filled(rules: Rules) -> Iterator[Floats]:
    """Blocks of rows from a total of 0 up, without end: its probability, and that of a higher."""
    ends, goes_on = np.array(ways(rules)) / rules.faces**rules.dice
    most, weights = len(ends) - 1, goes_on[:0:-1].copy()

    def continued(last: Floats, new: Floats) -> Floats:
        # A total is a first throw that ends the chance, or one that goes again and a smaller total.
        rows = np.concatenate([last, new])
        for row in range(len(new)):
            rows[most + row] += weights @ rows[row : most + row]
        return rows[most:]

    below_nothing, first_throw = np.zeros((most, 2)), np.zeros((most + 1, 2))
    below_nothing[:, 1] = 1
    first_throw[:, 0], first_throw[:-1, 1] = ends, ends[:0:-1].cumsum()[::-1]
    block = np.minimum(continued(below_nothing, first_throw), 1)
    # Past the highest single throw, each block follows from the last by one and the same matrix.
    step = continued(np.eye(most), np.zeros((most, most)))
    while True:
        yield block
        block = step @ block[-most:]
