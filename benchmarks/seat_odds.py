"""Times the seat odds in a new process, imports aside: ours, or a recursion on dyce."""

import sys
import time
from collections.abc import Callable

PLAYERS = (2, 3, 4, 6)


def ours() -> Callable[[], list[list[float]]]:
    import dodeca.odds.prospects  # noqa: F401  (else the first call would import it, and NumPy)
    from dodeca import Rules, odds

    return lambda: [odds.seats(Rules(), players) for players in PLAYERS]


def on_dyce() -> Callable[[], list[list[float]]]:
    from dyce import H

    def solve() -> list[list[float]]:
        pairs = [(a + b, abs(a - b) <= 1) for a in range(1, 21) for b in range(1, 21)]
        ends = H([points for points, again in pairs if not again])
        goes_on = H([points for points, again in pairs if again])
        chance = H([points for points, _ in pairs])
        for _ in range(10):
            longer = goes_on + chance
            counts = {total: count * chance.total for total, count in ends.items()}
            chance = H({t: counts.get(t, 0) + longer.get(t, 0) for t in {*counts, *longer}})
        odds = {total: count / chance.total for total, count in chance.items()}
        return [_seats(odds, players) for players in PLAYERS]

    return solve


def _seats(odds: dict[int, float], players: int) -> list[float]:
    higher, above = [0.0] * players, 0.0
    for high in sorted(odds, reverse=True):
        wins, standing = [0.0] * players, 1.0
        for chance in range(3 * (players - 1)):
            for place in range(players):
                wins[(place + chance // 3 + 1) % players] += standing * higher[place]
            standing *= 1 - above
        wins[0] += standing
        higher = [total + odds[high] * win for total, win in zip(higher, wins, strict=True)]
        above += odds[high]
    return higher


if __name__ == "__main__":
    work = {"dodeca": ours, "dyce": on_dyce}[sys.argv[1]]()
    began = time.perf_counter()
    answer = work()
    print(time.perf_counter() - began, answer[-1][0])
