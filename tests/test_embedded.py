"""`dodeca.Game`, and the chat bot that shows it off."""

import asyncio
import json
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from pytest import approx

from dodeca import Game, Refusal, Rules
from tests.playing import AUTHORS_ROUND, NAMES, moves

CHAT_BOT = Path(__file__).parent.parent / "examples" / "chat_bot.py"


def after(*turns, **settings):
    game = Game(NAMES[:3], **settings)
    for _, throw in moves(*turns):
        game.throw(*throw)
    return game


def played_out(game):
    said = []
    while game.turn:
        said += game.throw()
    return said


def test_a_game_says_where_it_stands():
    game = after("Ada: 3+5", "Ben: 16+17", stakes="penny")
    assert (game.turn, game.leader, game.high, game.total) == ("Ben", "Ada", 8, 33)
    assert (game.chances_left, game.may_pass, game.pot, game.winner) == (3, False, 41, None)
    assert game.advice is None
    assert sum(game.odds.values()) == approx(1)


def test_rounds_follow_each_other_and_nothing_is_saved(home):
    game = after(*AUTHORS_ROUND, stakes="ante 1.00")
    assert (game.winner, game.chances_left, game.odds["Cy"]) == ("Cy", 0, 1)
    assert game.next_round() == ["Round 2. Ben opens."]
    assert game.net == {"Ada": -100, "Ben": -100, "Cy": 200}
    assert not home.exists()


@pytest.mark.parametrize(
    "move",
    [
        lambda game: game.throw(21, 1),
        lambda game: game.throw(5),
        lambda game: game.throw("3", "5"),
        lambda game: game.throw(2.0, True),
        Game.pass_turn,
        Game.next_round,
    ],
)
def test_an_illegal_move_changes_nothing(move):
    game, twin = after("Ada: 3+5", seed=1), after("Ada: 3+5", seed=1)
    with pytest.raises(Refusal):
        move(game)
    assert played_out(game) == played_out(twin)


@pytest.mark.parametrize(
    "start",
    [
        lambda: Game("Ada"),
        lambda: Game(None),
        lambda: Game(["Ada"]),
        lambda: Game(["Ada", "ada"]),
        lambda: Game([1, 2]),
        lambda: Game(NAMES, stakes="lots"),
        lambda: Game(NAMES, rules={"sides": 6}),
        lambda: Game.from_record({}),
        lambda: Game.from_record("Ada: 3+5"),
    ],
)
def test_a_game_that_cannot_start_is_refused(start):
    with pytest.raises(Refusal):
        start()


@pytest.mark.parametrize("throws", [0, 1, 4])
def test_a_game_goes_on_from_its_record(throws):
    game = Game(NAMES[:3], Rules(opening=3, tie_leads=True), "penny", seed=5)
    played_out(game)
    game.next_round()
    for _ in range(throws):
        game.throw()
    copy = Game.from_record(json.loads(json.dumps(game.record())), seed=5)
    if not throws:
        copy.next_round()  # a record holds only the rounds that have a move
    assert played_out(copy) == played_out(game)
    assert copy.record() == game.record()


def test_a_game_can_be_played_inside_an_event_loop():
    async def advice():
        return after("Ada: 3+5", "Ben: 20+15", "Cy: 17+2", stakes="penny").advice

    assert asyncio.run(advice()).startswith("Pass. On average, throwing is worth -8.73 cents")


def test_importing_the_package_loads_no_library():
    script = "import sys, dodeca; print({'numpy', 'msgspec', 'asyncio'} & sys.modules.keys())"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "set()\n"


def test_the_chat_bot_plays_a_round():
    chat = (
        "Ben: throw\nAda: hello\nAda: throw 20 18\nBen: pass\nBen: throw 1 3\nBen: pass\n"
        "Ada: again\nBen: throw\n"
    )
    said = subprocess.check_output([sys.executable, CHAT_BOT], input=chat, text=True).splitlines()
    assert said[1:4] == ["It is Ada's turn.", "Ada throws 20 + 18 = 38.", "Ada opens with 38."]
    assert said[4].startswith("A pass is allowed only after a miss")
    assert said[8].startswith("Winner! Ada wins with 38")
    assert said[said.index("Round 2. Ben opens.") + 1].startswith("Ben throws")


def test_faces_may_come_from_numpy():
    game = Game(NAMES)
    game.throw(*np.array([3, 5]))
    assert json.loads(json.dumps(game.record()))["rounds"][0]["moves"][0]["dice"] == [3, 5]
