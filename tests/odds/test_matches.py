from collections import Counter
from dataclasses import replace
from functools import cache
from random import Random

import pytest
from pytest import approx

from dodeca.dealer.forecaster import Forecaster
from dodeca.game.facts import Answered, Move, Options, Start
from dodeca.game.goal import Goal
from dodeca.game.rules import Rules
from dodeca.game.stakes import PENNY
from dodeca.game.terms import Terms
from dodeca.game.throw import Throw
from dodeca.lanes import Lanes
from dodeca.odds import forecast, matches, seats
from dodeca.odds.matches import match_wins
from tests.playing import NAMES, random_throw, table_after

FIRST_TO_2 = Terms(NAMES[:2], rules=Rules(chances=1), match=Goal(wins=2))
ADA_WINS = ("Ada: 20+5", "Ben: 1+3")


def live(table):
    race = matches.race_at(table)
    wins = forecast.work_out(table.round).wins if table.turn else None
    return race and matches.work_out(race).odds(wins)


@pytest.mark.parametrize(
    "known", [[0.33479146, 0.33857285, 0.32663569], [0.51396650, 0.48603350]], ids=len
)
def test_first_to_3(dodeca, known):
    found = dodeca("odds", "seats", len(known), "--first-to", 3, "--json").json
    assert found["match"] == approx(known, abs=1e-8)
    assert f"{known[0]:.2%}" in dodeca("odds", "seats", len(known), "--first-to", 3).out


def test_first_to_1_is_one_round_at_any_table():
    assert match_wins(seats(Rules(), 50), 1) == approx(seats(Rules(), 50))


@pytest.mark.parametrize(
    ("players", "goal", "cause"),
    [(3, 0, "not first to 0"), (3, 51, "50 at most"), (50, 50, "limit"), (13, 3, "first to 2.")],
)
def test_a_goal_past_a_limit_is_refused(dodeca, players, goal, cause):
    assert cause in dodeca("odds", "seats", players, "--first-to", goal).refusal


@pytest.mark.parametrize("score", [(0, 0, 0, 0), (2, 0, 1, 0), (0, 2, 2, 1), (1, 0, 0, 0)])
def test_any_score_agrees_with_following_every_way_on(score):
    wins = [0.4, 0.3, 0.2, 0.1]

    @cache
    def odds(seat, score, opener):
        if 3 in score:
            return score[seat] == 3
        return sum(
            wins[(winner - opener) % 4]
            * odds(seat, tuple(n + (at == winner) for at, n in enumerate(score)), (opener + 1) % 4)
            for winner in range(4)
        )

    assert match_wins(wins, 3, score) == approx([odds(seat, score, 0) for seat in range(4)])


def test_matches_played_out_from_the_middle_of_a_round_agree():
    # The seats differ most under knockout, and Cy comes late, with the second round under way.
    terms = replace(FIRST_TO_2, rules=Rules(chances=1, knockout=True))
    start = table_after(terms, *ADA_WINS, "Ben: 20+9", terms.joined_by("Cy"))
    rng, winners = Random(1), Counter()
    for _ in range(2500):
        table = start
        while not table.match.winner:
            throw = Move(table.turn, random_throw(terms.rules, rng))
            table = table.apply(throw if table.turn else Start(table.next_opener))
        winners[table.match.winner] += 1 / 2500
    assert live(start) == approx(winners, abs=0.025)


@pytest.mark.parametrize("terms", [FIRST_TO_2, Terms(NAMES[:2], stakes=PENNY, match=Goal(wins=2))])
def test_starting_a_round_does_not_move_the_odds(terms):
    passes = [Move("Ben", None)] if terms.stakes else []
    between = table_after(terms, *ADA_WINS, *passes)
    assert live(between)["Ada"] > 0.7
    assert live(between.apply(Start("Ben"))) == approx(live(between))


def test_someone_who_is_leaving_must_win_the_match_in_this_round():
    terms = FIRST_TO_2.joined_by("Cy")
    table = table_after(terms, *ADA_WINS, "Cy: 1+3", "Ben: 20+5", terms.left_by("Ada"))
    assert live(table)["Ada"] == approx(forecast.work_out(table.round).wins["Ada"])
    assert sum(live(table).values()) == approx(1)


@pytest.mark.parametrize(
    "then",
    [
        ["Ada: 20+9", "Ben: 1+3"],
        [replace(FIRST_TO_2, match=Goal(wins=3))],
        [FIRST_TO_2.left_by("Ben")],
        [replace(FIRST_TO_2, seats=tuple(f"P{n}" for n in range(20)))],
    ],
    ids=["won", "goal changed", "nobody to play", "past the limit"],
)
def test_where_there_is_no_figure(then):
    assert live(table_after(FIRST_TO_2, *ADA_WINS, "Ben: 20+5", *then)) is None


@pytest.mark.anyio
async def test_a_table_gets_its_odds_from_the_lane_and_not_while_someone_adds(monkeypatch):
    monkeypatch.setattr(matches, "look_up", lambda race: None)
    forecaster = Forecaster(Lanes.on_threads(), arrived=lambda: None)

    async def odds_at(table):
        forecaster.follow(table)
        await forecaster.wait()
        return forecaster.odds.match

    table = table_after(FIRST_TO_2, "Ada: 20+5")
    assert await odds_at(table) == approx(live(table))
    assert await odds_at(table.apply(Options(odds=False))) is None
    adding = table.apply(Options(adders=frozenset({"Ben"}))).apply(Move("Ben", Throw(1, 3)))
    assert await odds_at(adding) is None
    assert (await odds_at(adding.apply(Answered())))["Ada"] > 0.7
