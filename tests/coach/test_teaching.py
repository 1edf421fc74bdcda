import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dodeca.coach.hints import hint
from dodeca.coach.sums import Chain, Need, Sum
from dodeca.coach.worked import worked

faces = st.lists(st.integers(1, 20) | st.integers(1, 100), min_size=2, max_size=3).map(tuple)
points = st.lists(st.integers(2, 200), max_size=4).map(tuple)
needs = st.builds(lambda total, more: Need(total, total + more), *[st.integers(1, 99)] * 2)
problems = st.builds(Sum, faces, points) | st.builds(Chain, faces) | needs


def check_worked(problem):
    text = " ".join(worked(problem))
    equations = [tuple(map(int, each)) for each in re.findall(r"(\d+) \+ (\d+) = (\d+)", text)]
    assert len(equations) == text.count("=") > 0
    assert all(a + b == total and a and b for a, b, total in equations)
    assert int(re.findall(r"\d+", text)[-1]) == problem.answer


@given(problems)
@settings(max_examples=400)
def test_every_worked_sum_is_true_and_ends_at_the_answer(problem):
    check_worked(problem)


def test_so_is_every_throw_of_two_d20():
    for first in range(1, 21):
        for second in range(1, 21):
            check_worked(Sum((first, second)))


@pytest.mark.parametrize(
    ("parts", "way"),
    [
        ((16, 17), "Near doubles: 16 + 16 = 32, then 32 + 1 = 33."),
        ((5, 18), "Make a ten, by splitting 5 into 2 and 3: 18 + 2 = 20, then 20 + 3 = 23."),
        ((12, 15), "Tens, then ones: 15 + 10 = 25, then 25 + 2 = 27."),
        ((3, 12), "Count on: 12 + 3 = 15."),
    ],
)
def test_the_way_suits_the_numbers(parts, way):
    assert worked(Sum(parts)) == [way]


@given(problems, st.integers(0, 999))
def test_no_hint_holds_a_number(problem, wrong):
    assert not re.search(r"\d", hint(problem, wrong))


@pytest.mark.parametrize(
    ("problem", "wrong", "named"),
    [
        (Sum((16, 17)), 23, "dropped a carry"),
        (Sum((9, 9), (19,)), 17, "dropped a carry"),
        (Sum((5, 20), (33, 4)), 25, "forgotten an earlier throw"),
        (Sum((5, 20), (33, 4)), 58, "forgotten an earlier throw"),
        (Sum((12, 15)), 17, "tens again"),
        (Need(33, 62), 29, "only tie"),
    ],
)
def test_a_slip_is_named(problem, wrong, named):
    assert named in hint(problem, wrong)
