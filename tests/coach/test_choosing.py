from random import Random

import pytest

from dodeca.coach.choosing import level, next_problem
from dodeca.coach.progress import progress
from dodeca.coach.quiz import Answer
from dodeca.coach.sums import KINDS, Sum


def carries(problem):
    return isinstance(problem, Sum) and problem.carries > 0


def learner(gets_right, seed, sums=200):
    rng, answers, problems = Random(seed), [], []
    for at in range(sums):
        problems.append(problem := next_problem(answers, rng))
        answers.append(Answer(at, problem.kind, gets_right(problem), 2.0))
    return problems, answers


@pytest.mark.parametrize("seed", range(4))
def test_a_learner_who_drops_carries_gets_more_of_them(seed):
    dropper, answers = learner(lambda problem: not carries(problem), seed)
    perfect, _ = learner(lambda problem: True, seed)
    assert sum(map(carries, dropper)) >= 1.5 * sum(map(carries, perfect))
    assert "carry" in progress(answers).practise


def test_a_learner_moves_up_to_every_kind_of_sum():
    problems, answers = learner(lambda problem: True, seed=1)
    assert [level(answers[:count]) for count in (9, 10, 200)] == [1, 2, 3]
    assert {problem.kind for problem in problems} == set(KINDS)
    assert [score.asked for score in progress(answers).stretches] == [20] * 10
