"""A sum worked the way people do it in their heads, by whichever method suits its numbers.

The hint, the sentences and the picture all come from one working, so they cannot disagree.
"""

from enum import Enum
from itertools import accumulate, pairwise
from typing import NamedTuple

from dodeca.coach.sums import Need, Problem


class Method(Enum):
    """Each value is how to start, said with no number in it, so that it gives no answer away."""

    COUNT_ON = "Start from the bigger number, and count on."
    MAKE_TEN = "Make a ten first, then add what is left."
    FIVES = "Each number is five and a bit. Add the fives, then the bits."
    DOUBLE = "Double the tens, then double the ones."
    NEAR_DOUBLE = "These are next-door numbers. Double the smaller, then count on."
    ONES_FIRST = "Add the ones first, then put the tens back."
    PLACES = "Say how many tens there are, and how many ones."
    COUNT_TENS = "Count how many tens there are in all."
    TENS_FIRST = "Add the tens first, and then the ones."
    STEPS = "Go a step at a time. Add the first pair of numbers, then add the next."
    COUNT_UP = "Count up from what you have, to just past the total."


class Working(NamedTuple):
    method: Method
    stops: tuple[int, ...]  # the numbers that it passes through, in order
    sentences: tuple[str, ...]  # the last number in them is the answer


def worked(problem: Problem) -> Working:
    if isinstance(problem, Need):
        return _counting_up(problem)
    totals = tuple(accumulate(problem.numbers))
    pairs = [_pair(total, after - total) for total, after in pairwise(totals)]
    if len(pairs) == 1:
        return pairs[0]
    return Working(Method.STEPS, totals, tuple(pair.sentences[0] for pair in pairs))


def _pair(first: int, second: int) -> Working:
    small, big = sorted((first, second))
    method = _method(big, small)
    stops, sentence = _WAYS[method](big, small)
    return Working(method, stops, (sentence,))


def _method(big: int, small: int) -> Method:
    if big - small == 1 and small > 3 and small % 10 and big % 10:
        return Method.NEAR_DOUBLE
    if big == small and small > 5 and small % 10:
        return Method.FIVES if small < 10 else Method.DOUBLE
    if small >= 10:
        return Method.TENS_FIRST if small % 10 or big % 10 else Method.COUNT_TENS
    if big % 10 == 0:
        return Method.PLACES
    if big % 10 + small > 10:
        return Method.MAKE_TEN
    return Method.COUNT_ON if small <= 3 or big < 10 else Method.ONES_FIRST


_Way = tuple[tuple[int, ...], str]  # the stops, and the sentence


def _count_on(big: int, small: int) -> _Way:
    stops = tuple(range(big, big + small + 1))
    return stops, f"Count on {small} from {big}: {', '.join(map(str, stops[1:]))}."


def _make_ten(big: int, small: int) -> _Way:
    stops, gap = _by_way_of_a_ten(big, small), -big % 10
    return stops, f"Make a ten, by splitting {small} into {gap} and {small - gap}: {_hops(stops)}."


def _fives(big: int, small: int) -> _Way:
    bit = small - 5
    halves = f"{_add(5, 5)} and {_add(bit, bit)}, so {_add(10, 2 * bit)}"
    return (5, 10, big + small), f"Each is five and a bit: {halves}."


def _double(big: int, small: int) -> _Way:
    tens, ones = _split(small)
    halves = f"{_add(tens, tens)} and {_add(ones, ones)}, so {_add(2 * tens, 2 * ones)}"
    return (tens, 2 * tens, big + small), f"Double the tens and the ones: {halves}."


def _near_double(big: int, small: int) -> _Way:
    stops = (small, 2 * small, big + small)
    return stops, f"Near doubles: {_hops(stops)}."


def _ones_first(big: int, small: int) -> _Way:
    tens, ones = _split(big)
    steps = f"{_add(ones, small)}, then {_add(ones + small, tens)}"
    return (ones, ones + small, big + small), f"Ones, then tens: {steps}."


def _places(big: int, small: int) -> _Way:
    places = f"{_many(big // 10, 'ten')} and {_many(small, 'one')}"
    return (big, big + small), f"Tens and ones: {places} make {big + small}."


def _count_tens(big: int, small: int) -> _Way:
    one, other, both = (_many(number // 10, "ten") for number in (big, small, big + small))
    return (big, big + small), f"Count the tens: {one} and {other} make {both}, or {big + small}."


def _tens_first(big: int, small: int) -> _Way:
    # A round number has no ones to split off, so then it is the other that is split.
    start, added = (big, small) if small % 10 else (small, big)
    tens, ones = _split(added)
    stops = (start, *_by_way_of_a_ten(start + tens, ones))
    return stops, f"Tens, then ones: {_hops(stops)}."


_WAYS = {
    Method.COUNT_ON: _count_on,
    Method.MAKE_TEN: _make_ten,
    Method.FIVES: _fives,
    Method.DOUBLE: _double,
    Method.NEAR_DOUBLE: _near_double,
    Method.ONES_FIRST: _ones_first,
    Method.PLACES: _places,
    Method.COUNT_TENS: _count_tens,
    Method.TENS_FIRST: _tens_first,
}


def _counting_up(need: Need) -> Working:
    goal = need.total + need.answer
    round_numbers = (need.total + -need.total % 10, goal - goal % 10)
    stops = tuple(sorted({need.total, goal, *(n for n in round_numbers if need.total < n < goal)}))
    hops = [after - before for before, after in pairwise(stops)]
    together = f"{' + '.join(map(str, hops))} = " if len(hops) > 1 else ""
    sentences = (
        f"To beat {need.high} you must reach {goal}.",
        f"Count up: {_hops(stops)}.",
        f"So you need {together}{need.answer}.",
    )
    return Working(Method.COUNT_UP, stops, sentences)


def _by_way_of_a_ten(start: int, ones: int) -> tuple[int, ...]:
    """The stops in adding a single digit, with the ten on the way if there is one."""
    gap = -start % 10
    return (start, start + gap, start + ones) if 0 < gap < ones else (start, start + ones)


def _split(number: int) -> tuple[int, int]:
    return number - number % 10, number % 10


def _hops(stops: tuple[int, ...]) -> str:
    return ", then ".join(_add(before, after - before) for before, after in pairwise(stops))


def _add(first: int, second: int) -> str:
    return f"{first} + {second} = {first + second}"


def _many(number: int, unit: str) -> str:
    return f"{number} {unit}" if number == 1 else f"{number} {unit}s"
