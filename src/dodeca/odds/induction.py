"""Best play at a penny a point, by backward induction.

An array of values has three axes: what is valued (the net in cents and, if asked for, the chance
to win), the place that it is valued for, and the pot.
"""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from dodeca.game.rules import Rules
from dodeca.odds.memory import reuse_freed_memory
from dodeca.odds.position import places_after_lead
from dodeca.odds.pots import Cents, Line, Misses, Pots
from dodeca.odds.reach import growth_in_round
from dodeca.odds.totals import Floats, totals

NET, WIN = 0, 1
EQUAL = 1e-9  # worths this close are equal, and then best play passes
ERROR = 1e-7  # in cents, for each of the two things left out: vast pots and vast totals

ByPlayers = Mapping[int, Floats]


class Stage(NamedTuple):
    """The values when the challenger at `place` has `left` chances and is between two of them."""

    place: int
    left: int
    throw: Floats
    passing: Floats
    missing: Floats  # once a throw has missed, and been paid for
    throws: NDArray[np.bool_] | None  # the choice at each pot; None where there is no choice
    best: Floats


class Level(NamedTuple):
    """What is known of one high total. Values are for the pot before the chance that made it."""

    high: int
    pots: Pots
    fresh: ByPlayers  # when the lead is taken with this total
    higher: ByPlayers  # `fresh` summed over the higher totals, each weighted by its probability
    choices: dict[tuple[int, int, int], NDArray[np.bool_]]  # by players, place and chances left


def levels(rules: Rules, players: int, first: int, last: int, valued: int) -> Iterator[Level]:
    """Every high total from the top down, right for positions with a pot from first to last."""
    # From the top down: a round at one high total depends only on rounds at higher ones.
    reuse_freed_memory()
    table = totals(rules)
    scale = last + 1000 * table.mean  # no value that matters is larger
    count = last - first + growth_in_round(rules, players, ERROR / scale)
    top = int((table.above * players * rules.chances * scale > ERROR / 10).sum())
    # Until some choice depends on the pot, every value is a straight line in it.
    pots: Pots = Line(first, count)
    sizes = range(2, players + 1) if rules.knockout else [players]
    higher: ByPlayers = {size: np.zeros((valued, size, 2)) for size in sizes}
    for high in range(min(top, table.ceiling), -1, -1):
        level = _level(rules, high, pots, higher)
        if isinstance(pots, Line) and any(each[0] != each[1] for each in level.choices.values()):
            higher = {size: pots.sample(values, first, count) for size, values in higher.items()}
            pots = Cents(first, count)
            level = _level(rules, high, pots, higher)
        yield level
        higher = {size: higher[size] + table.exactly[high] * level.fresh[size] for size in sizes}


def stages(rules: Rules, players: int, high: int, pots: Pots, higher: ByPlayers) -> Iterator[Stage]:
    """The challengers' chances against one lead, from the last back to the first."""
    table = totals(rules)
    misses = Misses(table.exactly[: high + 1])
    passing = np.zeros_like(higher[players])
    passing[NET, 0] = pots.pots
    passing[WIN:, 0] = 1
    for place in range(players - 1, 0, -1):
        order = places_after_lead(rules, players, place)
        leading = np.zeros_like(passing)
        leading[:, order] = higher[len(order)]
        leading[NET, place] -= table.mean
        to_beat = passing[NET, place] + EQUAL
        missing = passing
        for left in range(1, rules.chances + 1):
            best = throw = pots.after_miss(missing, misses)
            throw += leading
            throws = None
            if rules.may_pass(left):
                throws = throw[NET, place] > to_beat
                best = np.where(throws, throw, passing)
            yield Stage(place, left, throw, passing, missing, throws, best)
            missing = best
        passing = missing


def _level(rules: Rules, high: int, pots: Pots, higher: ByPlayers) -> Level:
    fresh, choices = {}, {}
    for players in higher:
        for stage in stages(rules, players, high, pots, higher):
            if stage.throws is not None:
                choices[players, stage.place, stage.left] = stage.throws
        fresh[players] = pots.after(stage.best, high)
    return Level(high, pots, fresh, higher, choices)
