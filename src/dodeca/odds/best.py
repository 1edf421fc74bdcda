"""Questions about best play: what a position is worth, and whether to throw."""

from __future__ import annotations

from functools import lru_cache

import numpy as np

from dodeca.game.rules import Rules
from dodeca.odds.forecast import Advice
from dodeca.odds.induction import ERROR, NET, WIN, ByPlayers, Level, Stage, levels, stages
from dodeca.odds.position import Position, places_after_lead
from dodeca.odds.pots import Cents, Misses
from dodeca.odds.reach import growth_in_lead
from dodeca.odds.shelf import shelved
from dodeca.odds.totals import Floats, totals


class Solution:
    """Best play for pots from `first` to `last`, and for high totals from `lowest` up."""

    def __init__(
        self, rules: Rules, players: int, first: int, last: int, lowest: int = 0, wins: bool = True
    ) -> None:
        self._rules = rules
        self._margin = growth_in_lead(rules, players, ERROR / (last + 1000 * totals(rules).mean))
        self._levels: dict[int, Level] = {}
        # Only the pots that a question can touch are kept, which is a fraction of those solved.
        kept = last - first + self._margin
        for level in levels(rules, players, first, last, valued=1 + wins):
            fresh, higher = _cut(level.fresh, last - first + 2), _cut(level.higher, kept)
            self._levels[level.high] = level._replace(fresh=fresh, higher=higher, choices={})
            if level.high <= lowest:
                break
        self._top = max(self._levels)

    @property
    def nbytes(self) -> int:
        kept = (each for level in self._levels.values() for each in (level.fresh, level.higher))
        return sum(values.nbytes for each in kept for values in each.values())

    def stage(self, position: Position, span: int = 1) -> Stage:
        """The values at a challenger's position. Their first `span` pots, from its own, hold."""
        level = self._level(position.high)
        pots = Cents(position.pot, span + self._margin)
        higher = {
            size: level.pots.sample(values, pots.first, pots.count)
            for size, values in level.higher.items()
        }
        every = stages(self._rules, position.players, position.high, pots, higher)
        return next(each for each in every if each[:2] == (position.place, position.left))

    def advice(self, position: Position) -> Advice:
        stage = self.stage(position)
        throw, passing = (float(values[NET, position.place, 0]) for values in stage[2:4])
        if stage.throws is None:
            return Advice(throw, None, True)
        return Advice(throw, passing, bool(stage.throws[0]))

    def values(self, position: Position) -> Floats:
        """Each place's expected net from here on and, if solved for, chance to win."""
        if position.place and not position.total:
            return self.stage(position).best[..., 0]
        table = totals(self._rules)
        players, high, place, _, total, pot = position
        order = places_after_lead(self._rules, players, place)
        values = np.zeros((len(self._level(high).fresh[players]), players))
        for points in range(max(high - total + 1, 0), min(self._top, table.ceiling) + 1):
            level = self._level(total + points)
            fresh = level.pots.sample(level.fresh[len(order)], pot - total, 1)
            values[:, order] += table.exactly[points] * fresh[..., 0]
        if place and total <= high:
            missing = self.stage(position).missing
            misses = Misses(table.exactly[: high - total + 1])
            values += Cents(pot, missing.shape[-1]).after_miss(missing, misses)[..., 0]
        values[NET, place] -= table.mean
        return values

    def _level(self, high: int) -> Level:
        return self._levels[min(high, self._top)]


@lru_cache(maxsize=4096)
def wins_from(rules: Rules, players: int, position: Position) -> tuple[float, ...]:
    return tuple(_covering(rules, players, position).values(position)[WIN].clip(0, 1).tolist())


@lru_cache(maxsize=4096)
def advice_at(rules: Rules, players: int, position: Position) -> Advice:
    return _covering(rules, players, position).advice(position)


def _covering(rules: Rules, players: int, position: Position) -> Solution:
    """A solution that serves a band of pots, so that a round seldom needs a second."""
    band = round(totals(rules).mean * (30 + 1.5 * players * rules.chances))
    start = position.pot - position.total
    return _solution(rules, players, start // band * band, (position.pot // band + 1) * band)


_solution = shelved(Solution)


def _cut(by_players: ByPlayers, count: int) -> ByPlayers:
    return {players: values[..., :count].copy() for players, values in by_players.items()}
