"""Best play's choices as a table of bits, to be looked up for many rounds at once."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from dodeca.game.rules import Rules
from dodeca.odds.induction import levels

Numbers = NDArray[np.integer[Any]]


class Policy:
    """A bit for each level, size, place, number of chances left and pot: set for a throw."""

    def __init__(self, rules: Rules, players: int) -> None:
        self._players = players
        rows: list[NDArray[np.uint8]] = []
        for level in levels(rules, players, first=0, last=0):
            count = level.pots.count
            row = np.zeros((len(level.lead), players, rules.chances, count // 8 + 1), np.uint8)
            for (size, place, left), throws in level.choices.items():
                every_pot = np.resize(throws, count)
                bits = np.packbits(every_pot, bitorder="little")
                row[players - size, place, left - 1, : len(bits)] = bits
            # The totals that nobody ever challenges share one row.
            if len(rows) == 1 and not row.any():
                rows.clear()
            rows.append(row)
        self._bits = np.stack(rows[::-1])
        self._last_pot = count - 1

    def throws(
        self, players: Numbers, place: Numbers, left: int, high: Numbers, pot: Numbers
    ) -> NDArray[np.bool_]:
        high, pot = np.minimum(high, len(self._bits) - 1), np.minimum(pot, self._last_pot)
        byte, bit = pot >> 3, pot & 7
        eight_pots = self._bits[high, self._players - players, place, left - 1, byte]
        throws: NDArray[np.bool_] = (eight_pots >> bit) & 1 == 1
        return throws
