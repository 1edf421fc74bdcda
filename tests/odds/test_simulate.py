import pytest

from dodeca.game.rules import Rules
from dodeca.game.stakes import NO_STAKES, PENNY, Stakes
from dodeca.odds.prospects import prospects
from dodeca.odds.simulate import simulate


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rules", "players", "stakes", "style"),
    [
        (Rules(), 3, Stakes(ante=100), "timid"),
        (Rules(sides=4, wrap=True, knockout=True), 5, PENNY, "bold"),
        (Rules(sides=100, again="doubles"), 2, PENNY, "timid"),
        (Rules(), 3, PENNY, "best"),
        (Rules(sides=8, knockout=True, free_pass=True), 4, PENNY, "best"),
        (Rules(free_pass=True), 3, PENNY, "timid"),
        (Rules(roman=True), 6, PENNY, "best"),
    ],
)
def test_thrown_dice_agree_with_the_exact_odds(rules, players, stakes, style):
    exact = prospects(rules, players, stakes, style)
    thrown = simulate(rules, stakes, [style] * players, 500_000, seed=1)
    for estimate, value in zip(thrown.win + thrown.net, exact.win + exact.net, strict=True):
        # The interval's whole width is nearly four standard errors.
        assert abs(estimate.value - value) <= estimate.high - estimate.low


def test_a_seed_gives_one_result_on_any_number_of_cores():
    def run(seed, cores):
        return simulate(Rules(), NO_STAKES, ["bold"] * 3, 1_100_000, seed, cores=cores)

    assert run(7, cores=1) == run(7, cores=3) != run(8, cores=3)


@pytest.mark.slow
def test_best_play_beats_both_simple_styles():
    nets = [
        simulate(Rules(), PENNY, ["best", style, "best"], 400_000, seed=1).net[1]
        for style in ("best", "bold", "timid")
    ]
    assert nets[0].low > max(nets[1].high, nets[2].high)
