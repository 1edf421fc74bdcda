"""Tests of the dice: each face, doubles and consecutive faces."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from math import ceil
from typing import Literal, NamedTuple

from dodeca.game.names import name_key
from dodeca.game.round import Round, Source
from dodeca.game.throw import Throw
from dodeca.luck.tails import FALSE_ALARMS, either_way, evenness

FEWEST_OF_EACH_FACE = 10

Verdict = Literal["too-few", "fair", "suspect"]


class Label(NamedTuple):
    """A set of throws that are tested together. With no thrower, it is everyone's."""

    source: Source
    sides: int
    thrower: str | None


class Check(NamedTuple):
    what: str
    seen: int
    expected: float
    p: float


class Tested(NamedTuple):
    label: Label
    throws: int
    throws_needed: int
    faces: list[int]
    evenness: float
    checks: list[Check]  # the face that is furthest off, doubles, and consecutive faces

    @property
    def is_enough(self) -> bool:
        return self.throws >= self.throws_needed

    @property
    def p(self) -> float:
        """The most surprising of this set's tests, allowing for their number."""
        values = [self.evenness, *(check.p for check in self.checks)]
        return min(1.0, len(values) * min(values))


class Fairness(NamedTuple):
    verdict: Verdict
    sets: list[tuple[Tested, Verdict]]


def judge_dice(rounds: Iterable[Round]) -> Fairness:
    throws: defaultdict[Label, Counter[Throw]] = defaultdict(Counter)
    spellings: dict[str, str] = {}
    for round in rounds:
        sides = round.terms.rules.faces
        for player, throw, source, *_ in round.plays:
            if throw:
                throws[Label(source, sides, None)][throw] += 1
            if throw and source == "typed":
                thrower = spellings.setdefault(name_key(player), player)
                throws[Label(source, sides, thrower)][throw] += 1
    labels = sorted(throws, key=lambda label: (*label[:2], label.thrower is not None))
    tested = [examine(label, throws[label]) for label in labels]
    enough = sum(each.is_enough for each in tested)
    sets = [(each, _verdict(each, enough)) for each in tested]
    if any(verdict == "suspect" for _, verdict in sets):
        return Fairness("suspect", sets)
    return Fairness("fair" if enough else "too-few", sets)


def examine(label: Label, throws: Counter[Throw]) -> Tested:
    sides, count = label.sides, throws.total()
    faces = [0] * sides
    for throw, times in throws.items():
        for face in throw:
            faces[face - 1] += times
    dice = sum(faces)
    p, odd = min((either_way(seen, dice, 1 / sides), face) for face, seen in enumerate(faces, 1))
    checks = [Check(f"the face {odd}", faces[odd - 1], dice / sides, min(1.0, p * sides))]
    # Of three dice, the first two are the pair.
    doubles = sum(times for throw, times in throws.items() if throw.is_double)
    consecutive = sum(times for throw, times in throws.items() if throw.is_consecutive)
    for what, seen, ways in (
        ("doubles", doubles, sides),
        ("consecutive faces", consecutive, 2 * sides - 2),
    ):
        chance = ways / sides**2
        checks.append(Check(what, seen, count * chance, either_way(seen, count, chance)))
    needed = ceil(FEWEST_OF_EACH_FACE * sides * count / dice)
    return Tested(label, count, needed, faces, evenness(faces), checks)


def _verdict(tested: Tested, sets: int) -> Verdict:
    if not tested.is_enough:
        return "too-few"
    return "suspect" if tested.p * sets < FALSE_ALARMS else "fair"
