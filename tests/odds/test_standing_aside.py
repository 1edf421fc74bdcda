"""Under a rule that no solver models there are no figures, and the game goes on."""

import pytest

from dodeca import Game, Rules
from dodeca.odds.solvers import Solver


@pytest.fixture(autouse=True)
def _as_if_opening_were_new(monkeypatch):
    """No other test has an opening of 7, so no figure for it can have been kept."""
    monkeypatch.setattr(
        Solver, "unknown", lambda _, rules: ["opening"] if rules.opening > 1 else []
    )


@pytest.mark.parametrize(
    "command",
    ["odds totals", "odds beat 20", "odds seats 3", "odds compare 3", "simulate --rounds 9"],
)
def test_no_figure_is_given(dodeca, command):
    assert "worked out with opening" in dodeca(*command.split(), "--opening", 7).refusal


def test_bots_play_a_match_by_rule_of_thumb_and_luck_leaves_it_out(dodeca, caplog):
    flags = "--bots 3 --penny --first-to 3 --opening 7 --table t --seed 1"
    played = dodeca("play", *flags.split())
    assert (played.code, caplog.text) == (0, "")
    assert "passes." in played.out
    assert "%" not in played.out
    assert dodeca("luck", "t", "--json").json["players"] == {}
    assert dodeca("luck", "t").code == 0


def test_a_program_gets_no_odds():
    game = Game(["Ada", "Ben"], Rules(opening=7), "penny")
    assert game.throw(20, 18)
    assert game.odds == {}
