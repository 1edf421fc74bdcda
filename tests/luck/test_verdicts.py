"""Smaller, seeded versions of the trials in `benchmarks/verdicts.py`."""

from itertools import cycle
from random import Random

import pytest
from pytest import approx

from benchmarks.evenings import evening, loaded_dice
from dodeca.game.dealing import open_round
from dodeca.game.rules import Rules
from dodeca.game.stakes import PENNY
from dodeca.game.terms import Terms
from dodeca.lanes import InlineLane, Lanes
from dodeca.luck.dice import judge_dice
from dodeca.luck.evening import highlights
from dodeca.luck.findings import find_highlights, find_luck
from dodeca.luck.players import judge_players
from dodeca.odds import seats
from dodeca.odds.live import wins_if_nobody_passes
from tests.playing import AUTHORS_ROUND, played, random_round, random_throw


@pytest.mark.slow
@pytest.mark.parametrize("timid", [False, True])
def test_fair_evenings_seldom_get_a_verdict(timid):
    evenings = [evening(Random(seed), 60, timid=timid) for seed in range(80)]
    verdicts = [{luck.verdict for luck in judge_players(rounds)} for rounds in evenings]
    assert sum(bool(each & {"lucky", "unlucky"}) for each in verdicts) <= 4
    assert all("ordinary" in each for each in verdicts)
    assert sum(judge_dice(rounds).verdict != "fair" for rounds in evenings) <= 4


@pytest.mark.parametrize("seed", range(10))
def test_a_loaded_face_is_caught_and_named(seed):
    fairness = judge_dice(loaded_dice(Random(seed), 1000, face=seed + 1))
    assert fairness.verdict == "suspect"
    assert fairness.sets[0][0].checks[0].what == f"the face {seed + 1}"


@pytest.mark.parametrize("seed", range(5))
def test_a_player_who_is_handed_rounds_is_called_lucky(seed):
    assert judge_players(evening(Random(seed), 300, handed=0.25))[0].verdict == "lucky"


def test_a_pass_moves_everyones_expectation_by_the_difference_that_it_made():
    turns = ["Ada: 17+4", "Ben: 1+3"]
    before, after = played(*turns), played(*turns, "Ben: pass")
    round = played(*turns, "Ben: pass", "Cy: 1+3 1+3 1+3", stakes=PENNY)
    for luck, seat in zip(judge_players([round]), seats(Rules(), 3), strict=True):
        name = luck.form.name
        change = wins_if_nobody_passes(after)[name] - wins_if_nobody_passes(before)[name]
        assert luck.form.expected == approx(seat + change)


def test_too_few_rounds_or_expected_wins():
    rounds = [played(*AUTHORS_ROUND)] * 20
    assert [judge_players(rounds[:count])[2].verdict for count in (19, 20)] == ["too-few", "lucky"]
    crowd, rng = Terms(tuple("ABCDEFGHIJ")), Random(1)
    last = judge_players([random_round(crowd, rng) for _ in range(25)])[-1]
    assert (last.verdict, last.form.rounds_needed > 30) == ("too-few", True)


def test_dice_are_never_pooled_across_sides_or_sources():
    rng = Random(1)
    rounds = [
        random_round(Terms(("Ada", "Ben"), rules=Rules(sides=sides)), rng, sources=[source])
        for sides, source in [(20, "typed"), (12, "program"), (20, "program")]
    ]
    assert [tested.label for tested, _ in judge_dice(rounds).sets] == [
        ("program", 12, None),
        ("program", 20, None),
        *[("typed", 20, thrower) for thrower in (None, "Ada", "Ben")],
    ]


def test_even_faces_do_not_hide_a_lack_of_doubles():
    faces = [(face, (face + 6) % 20 + 1) for face in range(1, 21)] * 15
    rounds = [played(f"Ada: {first}+{second}") for first, second in faces]
    tested, verdict = judge_dice(rounds).sets[0]
    assert (tested.evenness, tested.checks[1].seen, verdict) == (1, 0, "suspect")


def test_the_highlights_of_the_authors_round():
    throw, loss, comeback = highlights([played(*AUTHORS_ROUND)])
    assert (str(throw.play.throw), loss.player, comeback.player) == ("20+7", "Ben", "Cy")
    assert comeback.before < 0.021 < 0.9 < loss.before


@pytest.mark.parametrize("players", [2, 3, 4, 6, 12])
def test_the_verdict_on_all_typed_throws_is_the_same_however_many_threw_them(players):
    rng, rules = Random(1303), Rules()
    throws = [random_throw(rules, rng) for _ in range(500)]
    terms = Terms(tuple("ABCDEFGHIJKL"[:players]))
    rounds = [
        open_round(terms, name).play(throw) for name, throw in zip(cycle(terms.seats), throws)
    ]
    rounds += [random_round(terms, rng, sources=["program"]) for _ in range(20)]
    tested, verdict = next(
        each for each in judge_dice(rounds).sets if each[0].label.kind == "typed"
    )
    assert (tested.p, verdict) == (approx(0.004, abs=0.001), "suspect")


@pytest.mark.anyio
async def test_a_long_history_is_cut_into_jobs_and_comes_to_the_same():
    rounds, lane = evening(Random(1), 200), InlineLane()
    found = await find_luck(Lanes(lane, lane, None), rounds)
    assert sum(len(round.plays) for round in rounds) > 4000
    assert found.players == judge_players(rounds)
    assert await find_highlights(lane, rounds) == highlights(rounds)
