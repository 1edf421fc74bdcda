"""How a learner is getting on: by kind of sum, and over time."""

from collections.abc import Sequence
from math import ceil
from statistics import median
from typing import NamedTuple

from dodeca.coach.choosing import LEVELS, level, miss_rate
from dodeca.coach.quiz import Answer
from dodeca.coach.sums import KINDS, Kind

_MOST_STRETCHES = 10
_SHORTEST_STRETCH = 10


class Score(NamedTuple):
    asked: int
    right: int
    seconds: float  # the median
    until: float  # when the last of them was answered


class Progress(NamedTuple):
    asked: int
    right: int
    level: int
    kinds: dict[Kind, Score]
    stretches: list[Score]  # equal runs of answers, the oldest first
    practise: Kind


def progress(answers: Sequence[Answer]) -> Progress:
    by_kind = {kind: [answer for answer in answers if answer.kind == kind] for kind in KINDS}
    length = max(_SHORTEST_STRETCH, ceil(len(answers) / _MOST_STRETCHES))
    kinds = {kind: _score(some) for kind, some in by_kind.items() if some}
    return Progress(
        asked=len(answers),
        right=sum(answer.right for answer in answers),
        level=level(answers),
        kinds=kinds,
        stretches=[_score(answers[at : at + length]) for at in range(0, len(answers), length)],
        practise=_weakest(answers, kinds),
    )


def _weakest(answers: Sequence[Answer], scores: dict[Kind, Score]) -> Kind:
    """The kind most missed lately; failing that, one not yet tried; failing that, the slowest."""
    worst = max(KINDS, key=lambda kind: miss_rate(answers, kind))
    if miss_rate(answers, worst):
        return worst
    untried = (kind for kinds in LEVELS for kind in kinds if kind not in scores)
    return next(untried, None) or max(scores, key=lambda kind: scores[kind].seconds)


def _score(answers: Sequence[Answer]) -> Score:
    seconds = median(answer.seconds for answer in answers)
    return Score(len(answers), sum(answer.right for answer in answers), seconds, answers[-1].at)
