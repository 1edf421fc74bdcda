"""What to say after a first miss. No hint holds a number, so none can hold the answer."""

from dodeca.coach.sums import Jar, Need, Problem
from dodeca.coach.worked import worked


def hint(problem: Problem, given: int) -> str:
    """The slip, if it can be told from the answer, and then how the worked sum would start."""
    return f"{_slip(problem, given)} {worked(problem).method.value}".strip()


def _slip(problem: Problem, given: int) -> str:
    short = problem.answer - given
    if isinstance(problem, Need):
        return "That would only tie." if short == 1 else ""
    if isinstance(problem, Jar):
        if given == sum(problem.faces):
            return "You may have forgotten the coins that were in the jar."
    elif problem.earlier and short in (sum(problem.earlier), *problem.earlier):
        return "You may have forgotten an earlier throw."
    if short in range(10, 10 * problem.carries + 1, 10):
        return "You may have dropped a carry."
    if abs(short) <= 2:
        return "You are very close!"
    return "The ones are right, so look at the tens again." if short % 10 == 0 else ""
