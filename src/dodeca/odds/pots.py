"""A range of pots, over which a value is kept: as a straight line, or cent by cent.

The last axis of every array of values is the pot.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from dodeca.odds.totals import Floats

_BLOCK = 32


@dataclass(frozen=True)
class Misses:
    """The probability of each total that fails to beat the high total."""

    odds: Floats

    @cached_property
    def moments(self) -> tuple[float, float]:
        return float(self.odds.sum()), float(self.odds @ np.arange(len(self.odds)))

    @cached_property
    def band(self) -> Floats:
        """A matrix that weighs one block of pots and those just above it."""
        padded = np.pad(self.odds, (_BLOCK - 1, _BLOCK - 1 + -(len(self.odds) - 1) % _BLOCK))
        return np.ascontiguousarray(sliding_window_view(padded, _BLOCK)[:, ::-1])


@dataclass(frozen=True)
class Line:
    """Values that are straight over the whole range, so that its two ends say everything."""

    first: int
    count: int

    @property
    def pots(self) -> Floats:
        return np.array([self.first, self.first + self.count - 1], float)

    def after_miss(self, values: Floats, misses: Misses) -> Floats:
        mass, points = misses.moments
        tilt = points / (self.count - 1)
        weights: Floats = np.array([[mass - tilt, -tilt], [tilt, mass + tilt]])
        return values @ weights

    def after(self, values: Floats, points: int) -> Floats:
        return values + (values[..., 1:] - values[..., :1]) * (points / (self.count - 1))

    def sample(self, values: Floats, first: int, count: int) -> Floats:
        along = (np.arange(count) + (first - self.first)) / (self.count - 1)
        return values[..., :1] + (values[..., 1:] - values[..., :1]) * along


@dataclass(frozen=True)
class Cents:
    """A value for every pot. Past the last, which play all but never reaches, it is held level."""

    first: int
    count: int

    @property
    def pots(self) -> Floats:
        return np.arange(self.first, self.first + self.count, dtype=float)

    def after_miss(self, values: Floats, misses: Misses) -> Floats:
        # A convolution, cut into blocks so that it becomes a few large matrix products.
        band = misses.band
        width = self.count + -self.count % _BLOCK + len(band) - _BLOCK
        blocks = self._extended(values, 0, width).reshape(-1, _BLOCK)
        result = blocks @ band[:_BLOCK]
        for step in range(1, len(band) // _BLOCK):
            result[:-step] += blocks[step:] @ band[step * _BLOCK : (step + 1) * _BLOCK]
        return result.reshape(*values.shape[:-1], width)[..., : self.count]

    def after(self, values: Floats, points: int) -> Floats:
        return self._extended(values, points, self.count)

    def sample(self, values: Floats, first: int, count: int) -> Floats:
        return self._extended(values, first - self.first, count)

    @staticmethod
    def _extended(values: Floats, start: int, count: int) -> Floats:
        known = values[..., start : start + count]
        result = np.empty((*values.shape[:-1], count))
        result[..., : known.shape[-1]] = known
        result[..., known.shape[-1] :] = values[..., -1:]
        return result


Pots = Line | Cents
