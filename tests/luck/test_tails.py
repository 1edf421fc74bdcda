"""The tails, beside SciPy's."""

from itertools import product
from math import sqrt
from random import Random
from statistics import mean, pvariance

import pytest
from pytest import approx
from scipy import special

from dodeca.luck.tails import at_least, at_most, either_way, evenness

ODDS = (1e-6, 0.01, 0.05, 1 / 3, 0.5, 0.97, 1 - 1e-9)
DEVIATIONS = (-30, -6, -2, -0.5, 0, 0.5, 2, 6, 30)


def closely(value, rel=1e-8):
    return approx(value, rel=rel, abs=1e-280)


@pytest.mark.parametrize("trials", [1, 2.5, 20, 61.37, 1000, 123_456.789, 10**7, 10**10])
def test_binomial_tails_are_right_however_far_out(trials):
    rel = 1e-8 if trials <= 10**7 else 1e-6
    for odds, deviations in product(ODDS, DEVIATIONS):
        spread = max(sqrt(trials * odds * (1 - odds)), 0.5)
        count = round(trials * odds + deviations * spread)
        if 0 < count < trials:
            high = special.betainc(count, trials - count + 1, odds)
            low = special.betaincc(count + 1, trials - count, odds)
            assert at_least(count, trials, odds) == closely(high, rel)
            assert at_most(count, trials, odds) == closely(low, rel)


def test_the_ends_of_the_range():
    assert at_least(0, 10, 0.3) == at_most(10, 10, 0.3) == either_way(5, 10, 0.5) == 1
    assert at_least(10, 10, 0.3) == closely(0.3**10)
    assert at_most(0, 10, 0.3) == closely(0.7**10)
    assert either_way(1, 1, 0.05) == closely(0.1)
    assert (at_least(1, 10, 0), at_least(1, 10, 1)) == (0, 1)


@pytest.mark.parametrize("odds", ODDS)
@pytest.mark.parametrize("wins", [25, 10**9])
def test_more_wins_than_trials_is_all_but_impossible(wins, odds):
    assert at_least(wins, 20.5, odds) == approx(special.betainc(wins, 1e-9, odds), abs=1e-12)


@pytest.mark.parametrize("sides", [2, 4, 5, 6, 20, 99, 100])
def test_evenness_is_pearsons_test(sides):
    rng = Random(sides)
    for each, unevenness in product((10, 1000, 10**9), (0.1, 1, 1.5, 3, 100)):
        counts = [max(round(rng.gauss(each, unevenness * sqrt(each))), 1) for _ in range(sides)]
        chi_squared = sides * pvariance(counts) / mean(counts)
        assert evenness(counts) == closely(special.chdtrc(sides - 1, chi_squared))
    assert evenness([7] * sides) == 1
