"""The best that anyone has done: highest total, longest chain, biggest pot, longest run."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from dodeca.game.round import Play, Round

Feat = Literal["total", "chain", "pot", "run"]


class Mark(NamedTuple):
    value: int
    holder: str


Bests = Mapping[Feat, Mark]


def merged(standing: Bests, new: Bests) -> Bests:
    """The better mark for each feat. A best that is only equalled stands."""
    better = {
        feat: mark
        for feat, mark in new.items()
        if feat not in standing or mark.value > standing[feat].value
    }
    return {**standing, **better} if better else standing


def chance_marks(plays: Sequence[Play]) -> Bests:
    """The highest total and the longest chain among the chances that these plays finish."""
    best: dict[Feat, Mark] = {}
    highest = longest = throws = 0
    for play in plays:
        throws += 1
        if play.outcome == "again":
            continue
        if play.total > highest:
            highest, best["total"] = play.total, Mark(play.total, play.player)
        if play.throw and throws > longest:
            longest, best["chain"] = throws, Mark(throws, play.player)
        throws = 0
    return best


def marks(round: Round, run: Mark | None) -> Bests:
    """A round's best marks so far. `run` is the run of wins that stood when it began."""
    found = dict(chance_marks(round.plays))
    if winner := round.winner:
        found["run"] = Mark(run.value + 1 if run and run.holder == winner else 1, winner)
        if pot := round.pot:
            found["pot"] = Mark(pot, winner)
    return found
