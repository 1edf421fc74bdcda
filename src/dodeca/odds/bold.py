"""Exact odds when nobody passes. Tables are indexed by the high total, then by place."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.fft import irfft, rfft

from dodeca.game.rules import Rules
from dodeca.odds.position import Position, places_after_lead
from dodeca.odds.shelf import shelved
from dodeca.odds.totals import Floats, totals


class Leads(NamedTuple):
    fresh: Floats  # the value to each place when the lead has just been taken with this total
    higher: Floats  # the sum of `fresh` over all higher totals, each weighted by its probability

    @property
    def nbytes(self) -> int:
        return self.fresh.nbytes + self.higher.nbytes


@shelved
def wins(rules: Rules, players: int) -> Leads:
    """Each place's chance to win."""
    reached = _reached(rules, players)
    given = np.zeros((len(reached), players))
    given[:, 0] = reached[:, -1]
    return _solve(rules, given, _by_place(reached, players), wins)


@shelved
def pennies(rules: Rules, players: int) -> Leads:
    """Each place's expected net at a penny a point, if the pot held only the leading chance."""
    table, reached = totals(rules), _reached(rules, players)
    throws = _by_place(reached, players)
    points = np.arange(len(reached))
    # What the misses before each chance have put in, weighted by the probability of reaching it.
    missed = np.zeros_like(reached)
    missed[:, 1:] = reached[:, :-1] * np.arange(1, reached.shape[1])
    missed *= np.cumsum(points * table.exactly)[:, None]
    given = points[:, None] * wins(rules, players).fresh - table.mean * throws
    given[:, 0] += missed[:, -1]
    _add_challenges(rules, given, _by_place(missed, players), wins, first=1)
    return _solve(rules, given, throws, pennies)


@lru_cache(maxsize=50_000)
def wins_from(rules: Rules, position: Position) -> tuple[float, ...]:
    """Each place's chance to win from any position, in the middle of a chain too."""
    table = totals(rules)
    players, high, thrower, left, total, _ = position
    result = [0.0] * players

    def add(order: list[int], chances: Floats, weight: float = 1) -> None:
        for place, chance in zip(order, chances.tolist(), strict=True):
            result[place] += weight * max(chance, 0)

    # The chance in hand. A total above the ceiling is never beaten.
    order, short = places_after_lead(rules, players, thrower), max(high - total + 1, 0)
    new_leads = wins(rules, len(order)).fresh[total + short :]
    add(order, table.exactly[short : short + len(new_leads)] @ new_leads)
    result[thrower] += table.beating(short + len(new_leads) - 1)
    standing, missing = 1 - table.beating(short - 1), 1 - table.beating(high)
    for place in range(max(thrower, 1), players):
        order, reached = places_after_lead(rules, players, place), 0.0
        for _ in range(left - 1 if place == thrower else rules.chances):
            reached, standing = reached + standing, standing * missing
        add(order, wins(rules, len(order)).higher[min(high, table.ceiling)], reached)
    result[0] += standing
    return tuple(result)


def _reached(rules: Rules, players: int) -> Floats:
    """The probability that a lead still stands after 0, 1, 2… of the challengers' chances."""
    missing = 1 - totals(rules).above
    reached = np.ones((len(missing), (players - 1) * rules.chances + 1))
    reached[:, 1:] = missing[:, None]
    return reached.cumprod(axis=1)


def _by_place(by_chance: Floats, players: int) -> Floats:
    summed = np.zeros((len(by_chance), players))
    each = (by_chance.shape[1] - 1) // (players - 1)
    for chance in range(each):
        summed[:, 1:] += by_chance[:, chance:-1:each]
    return summed


def _add_challenges(
    rules: Rules, values: Floats, weights: Floats, leads: Callable[[Rules, int], Leads], first: int
) -> None:
    players = values.shape[1]
    for place in range(first, players):
        order = places_after_lead(rules, players, place)
        values[:, order] += weights[:, place, None] * leads(rules, len(order)).higher


def _solve(
    rules: Rules, given: Floats, throws: Floats, leads: Callable[[Rules, int], Leads]
) -> Leads:
    """Solve: fresh = given + for each challenger, their throws × `higher` turned to their place."""
    players = given.shape[1]
    if rules.knockout:
        # Only the first challenger leads with everyone still in. The rest is a smaller game.
        _add_challenges(rules, given, throws, leads, first=2)
        throws = throws * (np.arange(players) == 1)
    # Turning the table is a circular convolution, so Fourier terms do not mix, and each obeys
    # higher[h - 1] = scale[h] * higher[h] + sums[h]. Doubling the stride composes all the steps.
    exactly = totals(rules).exactly[:, None]
    known, turning = rfft(np.array([given, throws]))
    scale, sums = 1 + exactly * turning, exactly * known
    stride = 1
    while stride < len(sums):
        sums[:-stride] += scale[:-stride] * sums[stride:]
        scale[:-stride] *= scale[stride:]
        stride *= 2
    higher = np.zeros_like(sums)
    higher[:-1] = sums[1:]
    return Leads(*irfft(np.array([known + turning * higher, higher]), players))
