"""Choosing the next sum for a learner, from those that real throws produce."""

from collections.abc import Sequence
from random import Random

from dodeca.coach.quiz import Answer
from dodeca.coach.sums import Chain, Kind, Need, Problem, Sum
from dodeca.game.rules import Rules
from dodeca.game.throw import Throw

LEVELS: tuple[tuple[Kind, ...], ...] = (
    ("simple", "doubles", "carry"),
    ("chain", "chain-carry"),
    ("long-chain", "need"),
)
RECENT = 10
TO_MOVE_UP = 9  # right, of the last ten at a level

_NEWEST_LEVEL_WEIGHT = 2
_MISS_WEIGHT = 8
_RULES = Rules()


def level(answers: Sequence[Answer]) -> int:
    """The level that these answers have reached, counted from 1. A level is never lost."""
    reached, run = 1, list[bool]()
    for answer in answers:
        if reached < len(LEVELS) and answer.kind in LEVELS[reached - 1]:
            run = [*run, answer.right][-RECENT:]
            if len(run) == RECENT and sum(run) >= TO_MOVE_UP:
                reached, run = reached + 1, []
    return reached


def miss_rate(answers: Sequence[Answer], kind: Kind) -> float:
    """The share missed of the latest sums of one kind, damped so that one slip is not all."""
    latest = [answer.right for answer in answers if answer.kind == kind][-RECENT:]
    return latest.count(False) / (len(latest) + 1)


def next_problem(answers: Sequence[Answer], rng: Random) -> Problem:
    """A sum to ask, favouring the newest level a little and the kinds that are missed a lot."""
    levels = LEVELS[: level(answers)]
    kinds = [kind for kinds in levels for kind in kinds]
    weights = [
        (_NEWEST_LEVEL_WEIGHT if kind in levels[-1] else 1)
        * (1 + _MISS_WEIGHT * miss_rate(answers, kind))
        for kind in kinds
    ]
    [kind] = rng.choices(kinds, weights)
    while (problem := _from_play(kind, rng)) is None or problem.kind != kind:
        continue
    return problem


def _from_play(kind: Kind, rng: Random) -> Problem | None:
    """Throw a chance, and see what it asks."""
    chain = _chance(rng)
    points = tuple(throw.points for throw in chain)
    if kind == "need":
        total, high = sum(points[:-1]), sum(throw.points for throw in _chance(rng))
        return Need(total, high) if 0 < total < high else None
    if kind == "long-chain":
        return Chain(points) if len(points) > 2 else None
    return Sum.after(chain[: rng.randint(1, len(chain))])


def _chance(rng: Random) -> list[Throw]:
    chain: list[Throw] = []
    while not chain or _RULES.throws_again(chain[-1]):
        chain.append(Throw(rng.randint(1, _RULES.sides), rng.randint(1, _RULES.sides)))
    return chain
