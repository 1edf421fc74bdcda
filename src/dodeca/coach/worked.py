"""A sum worked the way people do it in their heads, by whichever way suits its numbers."""

from collections.abc import Iterator

from dodeca.coach.sums import Need, Problem


def worked(problem: Problem) -> list[str]:
    """A sentence for each addition. The last equation in them ends at the answer."""
    if isinstance(problem, Need):
        return list(_counting_up(problem))
    total, *rest = problem.numbers
    sentences = []
    for number in rest:
        sentences.append(_pair(max(total, number), min(total, number)))
        total += number
    return sentences


def _pair(big: int, small: int) -> str:
    ones = small % 10
    if big == small and big > 10 and ones:
        tens = small - ones
        halves = f"{_add(tens, tens)} and {_add(ones, ones)}"
        return f"Double the tens and the ones: {halves}, so {_add(2 * tens, 2 * ones)}."
    if big == small:
        return f"It is a double: {_add(big, small)}."
    if big - small == 1 and small > 1 and ones and big % 10:
        return f"Near doubles: {_add(small, small)}, then {_add(2 * small, 1)}."
    if small > 10 and ones and big % 10:
        tens = small - ones
        return f"Tens, then ones: {_add(big, tens)}, then {_ones(big + tens, ones)}."
    if small < 10 and big % 10 + small >= 10:
        gap = 10 - big % 10
        split = f", by splitting {small} into {gap} and {small - gap}" if gap < small else ""
        return f"Make a ten{split}: {_ones(big, small)}."
    return f"{'Count on' if small < 10 else 'Add the tens'}: {_add(big, small)}."


def _ones(total: int, ones: int) -> str:
    """Add a single digit, stopping at the ten on the way if there is one."""
    gap = 10 - total % 10
    if gap < ones:
        return f"{_add(total, gap)}, then {_add(total + gap, ones - gap)}"
    return _add(total, ones)


def _counting_up(need: Need) -> Iterator[str]:
    goal, gap = need.total + need.answer, -need.total % 10
    yield f"To beat {need.high} you must reach {goal}."
    if 0 < gap < need.answer:
        rest = need.answer - gap
        yield f"Count up: {_add(need.total, gap)}, then {_add(need.total + gap, rest)}."
        yield f"Together that is {_add(gap, rest)}."
    else:
        yield f"{_add(need.total, need.answer)}, so you need {need.answer}."


def _add(first: int, second: int) -> str:
    return f"{first} + {second} = {first + second}"
