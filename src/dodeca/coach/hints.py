"""What to say after a first miss. No hint holds a number, so none can hold the answer."""

from dodeca.coach.sums import Need, Problem, Sum


def hint(problem: Problem, given: int) -> str:
    if isinstance(problem, Need):
        if given == problem.answer - 1:
            return "That would only tie. To beat a total, you must go past it."
        return "Count up from what you have: first to a round number, then on from there."
    short = problem.answer - given
    if problem.earlier and short in (sum(problem.earlier), *problem.earlier):
        return "You may have forgotten an earlier throw. Add these dice to what you already had."
    if short in range(10, 10 * problem.carries + 1, 10):
        return "You may have dropped a carry. The ones spill over, so carry into the tens."
    if abs(short) <= 2:
        return "You are very close! Count the ones again."
    if short % 10 == 0:
        return "The ones are right. Look at the tens again."
    return _way_in(problem)


def _way_in(problem: Sum) -> str:
    if len(problem.numbers) > 2:
        return "Go a step at a time. Add the first pair of numbers, then add the next."
    low, high = sorted(problem.numbers)
    if high - low == 1:
        return "These are next-door numbers. Double the smaller, then count on."
    if low >= 10:
        return "Add the tens first, and then the ones."
    return "Start from the bigger number, and count on."
