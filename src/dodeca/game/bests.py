"""The best that anyone has done: highest total, longest chain, biggest pot, longest run."""

from collections.abc import Mapping, Sequence
from operator import attrgetter
from typing import Literal, NamedTuple

from dodeca.game.retracing import chances
from dodeca.game.round import Play, Round

Feat = Literal["total", "chain", "pot", "run"]


class Mark(NamedTuple):
    value: int
    holder: str


Bests = Mapping[Feat, Mark]


def merged(standing: Bests, new: Bests) -> Bests:
    """The better mark for each feat. A record that is only equalled stands."""
    better = {
        feat: mark
        for feat, mark in new.items()
        if feat not in standing or mark.value > standing[feat].value
    }
    return {**standing, **better} if better else standing


def chance_marks(plays: Sequence[Play]) -> Bests:
    """The highest total and the longest chain among the chances that these plays finish."""
    ended = [chance for chance in chances(plays) if chance[-1].outcome not in ("again", "pass")]
    if not ended:
        return {}
    highest = max((chance[-1] for chance in ended), key=attrgetter("total"))
    longest = max(ended, key=len)
    return {
        "total": Mark(highest.total, highest.player),
        "chain": Mark(len(longest), longest[0].player),
    }


def marks(round: Round, run: Mark | None) -> Bests:
    """A round's best marks so far. `run` is the run of wins that stood when it began."""
    found = dict(chance_marks(round.plays))
    if winner := round.winner:
        found["run"] = Mark(run.value + 1 if run and run.holder == winner else 1, winner)
        if pot := round.pot:
            found["pot"] = Mark(pot, winner)
    return found
