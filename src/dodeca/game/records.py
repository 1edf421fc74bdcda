"""The best that anyone has done: highest total, longest chain, biggest pot, longest run."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from dodeca.game.round import Round
from dodeca.game.rounds import chances

Feat = Literal["total", "chain", "pot", "run"]


class Mark(NamedTuple):
    value: int
    holder: str


Records = Mapping[Feat, Mark]


def merged(standing: Records, new: Records) -> Records:
    """The better mark for each feat. A record that is only equalled stands."""
    better = {
        feat: mark
        for feat, mark in new.items()
        if feat not in standing or mark.value > standing[feat].value
    }
    return {**standing, **better} if better else standing


def marks(round: Round, run: Mark | None) -> Records:
    """A round's best marks so far. `run` is the run of wins that stood when it began."""
    found: dict[Feat, Mark] = {}
    if ended := [plays for plays in chances(round) if plays[-1].outcome not in ("again", "pass")]:
        highest = max((plays[-1] for plays in ended), key=lambda play: play.total)
        longest = max(ended, key=len)
        found["total"] = Mark(highest.total, highest.player)
        found["chain"] = Mark(len(longest), longest[0].player)
    if winner := round.winner:
        found["run"] = Mark(run.value + 1 if run and run.holder == winner else 1, winner)
        if pot := round.pot:
            found["pot"] = Mark(pot, winner)
    return found
