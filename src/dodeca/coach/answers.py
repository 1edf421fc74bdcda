"""What is kept of a learner's work."""

from collections.abc import Sequence
from typing import NamedTuple

from dodeca.coach.sums import Kind

RECENT = 10


class Answer(NamedTuple):
    """A first try at a sum, as it is saved."""

    at: float
    kind: Kind
    right: bool
    seconds: float
    rung: int | None = None  # where the learner stood; None for a sum that the dice alone set
    picked: bool = False  # someone had chosen the dice or the kind of sum


def miss_rate(answers: Sequence[Answer], kind: Kind) -> float:
    """The share missed of the latest sums of one kind, damped so that one slip is not all."""
    latest = [answer.right for answer in answers if answer.kind == kind][-RECENT:]
    return latest.count(False) / (len(latest) + 1)
