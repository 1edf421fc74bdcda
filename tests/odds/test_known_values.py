from fractions import Fraction

import pytest
from pytest import approx

import dodeca
from dodeca import Refusal, Rules
from dodeca.game.stakes import PENNY
from dodeca.odds.advise import advise
from dodeca.odds.position import Position
from dodeca.odds.prospects import prospects
from dodeca.odds.totals import exact_chance_to_beat, totals, turn_to_beat


def test_the_mean_total():
    table = totals(Rules())
    assert table.mean == approx(1400 / 57, abs=1e-13)
    assert table.exactly @ range(table.ceiling + 1) == approx(1400 / 57, abs=1e-12)


@pytest.mark.parametrize(
    ("high", "chance"),
    [(4, 0.995), (21, 0.541812806229), (62, 0.019909859266), (100, 0.001063198783)],
)
def test_one_chance_beats(high, chance):
    assert dodeca.odds.beat(Rules(), high) == approx(chance, abs=1e-12)


def test_a_turn_beats_67():
    chance = dodeca.odds.beat(Rules(), 67)
    assert turn_to_beat(Rules(), chance) == approx(0.037285319567, abs=1e-12)


def test_exact_fractions():
    assert exact_chance_to_beat(Rules(), 4) == Fraction(199, 200)
    exact = exact_chance_to_beat(Rules(), 1000)
    assert dodeca.odds.beat(Rules(), 1000) == approx(float(exact), rel=1e-12, abs=0)


@pytest.mark.parametrize(
    ("rules", "high"), [(Rules(), 374), (Rules(sides=4, wrap=True), 491), (Rules(sides=100), 1139)]
)
def test_where_a_higher_total_falls_below_one_in_a_trillion(rules, high):
    assert dodeca.odds.beat(rules, high) < 1e-12 <= dodeca.odds.beat(rules, high - 1)


@pytest.mark.parametrize(
    ("rules", "wins"),
    [
        (Rules(), [0.537106627805, 0.462893372195]),
        (Rules(), [0.356011506826, 0.350878423418, 0.293110069756]),
        (Rules(knockout=True), [0.367110397843, 0.338346023934, 0.294543578223]),
        (Rules(sides=12), [0.355821913663, 0.351554222227, 0.292623864109]),
        (Rules(roman=True), [0.333355935405, 0.333333299931, 0.333310764664]),
    ],
)
def test_each_seat_wins(rules, wins):
    assert dodeca.odds.seats(rules, len(wins)) == approx(wins, abs=1e-12)


@pytest.mark.parametrize(
    ("rules", "style", "nets"),
    [
        (Rules(), "bold", [0.19999893, 0.14331356, -0.34331249]),
        (Rules(), "best", [-1.66214766, -0.13846854, 1.80061620]),
        (Rules(knockout=True), "best", [-1.23673849, -0.37674527, 1.61348376]),
    ],
)
def test_nets_at_a_penny_a_point(rules, style, nets):
    assert prospects(rules, 3, PENNY, style).net == approx(nets, abs=1e-8)


@pytest.mark.parametrize(
    ("pot", "throw", "passing"), [(62, -8.727577, -1.512569), (200, 15.251251, 0.990828)]
)
def test_the_worth_of_throwing_and_of_passing(pot, throw, passing):
    advice = advise(Rules(), Position(3, high=35, place=1, left=2, pot=pot))
    assert advice == (approx(throw, abs=1e-6), approx(passing, abs=1e-6), throw > passing)


def test_the_choice_can_flip_more_than_once():
    at = [Position(3, high=34, place=1, left=2, pot=pot) for pot in (118, 119, 120, 125, 126)]
    choices = [advise(Rules(free_pass=True), position).throws for position in at]
    assert choices == [False, True, False, False, True]


@pytest.mark.parametrize(
    "rules",
    [
        Rules(sides=4, chances=10, again="never"),
        Rules(sides=4, wrap=True, knockout=True),
        Rules(sides=100, chances=10),
        Rules(roman=True),
    ],
)
def test_the_largest_tables_still_add_up(rules):
    win, net = prospects(rules, 50, PENNY, "bold")
    assert (sum(win), sum(net)) == (approx(1, abs=1e-12), approx(0, abs=1e-7))


def test_numbers_out_of_range_are_refused():
    with pytest.raises(Refusal, match="2 to 50"):
        dodeca.odds.seats(Rules(), 1)
    with pytest.raises(Refusal, match="limit"):
        dodeca.odds.beat(Rules(), 10**9)
