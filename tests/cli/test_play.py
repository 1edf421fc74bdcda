"""Plain mode, driven as a script or a screen reader would drive it."""

import threading
from pathlib import Path

import pytest

from tests.playing import AUTHORS_ROUND, typed

REAL = ("play", "Ada", "Ben", "Cy", "--real-dice")


def dice(record):
    return [move.get("dice") for round in record["rounds"] for move in round["moves"]]


def test_a_whole_playthrough_reads_as_it_should(dodeca):
    lines = typed(*AUTHORS_ROUND[:2]) + "status\nodds\n" + typed(*AUTHORS_ROUND[2:])
    expected = Path(__file__).with_name("playthrough.txt").read_text("utf-8")
    assert dodeca(*REAL, "--ante", "1", "--rounds", 1, typed=lines).out == expected


def test_with_no_terminal_three_bots_play_a_round_and_nothing_is_saved(dodeca, home):
    out = dodeca().out
    assert (out.count("Winner!"), out.count("(bot)")) == (1, 3)
    assert "dodeca play" in out
    assert not home.exists()


@pytest.mark.parametrize(
    ("arguments", "players", "bots"),
    [
        ((), ["You", "Pip", "Tumble"], 2),
        (("Pip",), ["Pip", "Tumble", "Bones"], 2),
        (("Ada", "Ben"), ["Ada", "Ben"], 0),
        (("Ada", "Ben", "--bots", 1), ["Ada", "Ben", "Pip"], 1),
        (("--bots", 2), ["Pip", "Tumble"], 2),
    ],
)
def test_who_is_seated(dodeca, arguments, players, bots):
    record = dodeca("play", *arguments, "--json").json
    assert (record["players"], len(record["bots"])) == (players, bots)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("Ada", "ADA"), "already has a seat"),
        (("Ada", "--bots", 0), "2 to 50"),
        (("--bots", 10**9), "2 to 50"),
        (("--roman", "--sides", 12), "no house rules"),
        (("--ante", "1,000"), "ambiguous"),
        (("--ante", 1, "--penny"), "Choose one"),
        (("Ada", "--adder", "Di"), "not one of the players"),
        (("Ada", "--adder", "Pip"), "is a bot"),
    ],
)
def test_a_table_that_cannot_be_is_refused(dodeca, arguments, message):
    assert message in dodeca("play", *arguments).refusal
    assert dodeca("tables", "--json").json == {"tables": []}


def test_the_same_seed_and_input_give_the_same_game(dodeca):
    def game(seed):
        return dodeca("play", "Ada", "--penny", "--seed", seed, typed="\n" * 30).out

    assert game(1) == game(1) != game(2)


def test_the_opener_rotates_and_balances_run_on(dodeca):
    record = dodeca("play", "--bots", 3, "--rounds", 4, "--ante", "0,50", "--json").json
    openers = [round["moves"][0]["player"] for round in record["rounds"]]
    assert openers == ["Pip", "Tumble", "Bones", "Pip"]
    wins = [round["winner"] for round in record["rounds"]]
    assert record["net"] == {name: 150 * wins.count(name) - 200 for name in record["players"]}


@pytest.mark.parametrize(
    ("flags", "passes"),
    [
        (("--penny", "--style", "timid"), True),
        (("--penny",), True),
        (("--penny", "--style", "bold"), False),
        (("--ante", 1, "--style", "timid"), False),
    ],
)
def test_bots_pass_only_at_a_penny_a_point(dodeca, flags, passes):
    record = dodeca("play", "--bots", 3, "--rounds", 10, "--seed", 1, "--json", *flags).json
    assert (None in dice(record)) == passes


@pytest.mark.parametrize(
    ("line", "reason"),
    [("17 44", "44 is not"), ("0 5", "0 is not"), ("17", "missing"), ("", "Type the faces")],
)
def test_a_mistyped_throw_is_refused_and_play_goes_on(dodeca, line, reason):
    result = dodeca(*REAL, "--json", typed=f"{line}\n17,4\n")
    assert reason in result.err
    assert result.json["rounds"][0]["moves"] == [
        {"player": "Ada", "dice": [17, 4], "source": "typed"}
    ]


def test_faces_cannot_be_typed_when_the_program_throws(dodeca):
    result = dodeca("play", "Ada", "Ben", "--json", typed="20 20\n")
    assert (result.json["rounds"], "program throws" in result.err) == ([], True)


def test_undo_takes_back_a_slip_that_won_and_the_bots_moves_since(dodeca):
    game = ("play", "Ada", "--real-dice", "--ante", 1, "--seed", 1, "--json")
    slip = "20 20\n" * 5 + "20 5\n\n"
    assert dodeca(*game, typed=slip).json["net"]["Ada"] == 200
    record = dodeca(*game, typed=slip + "undo\n").json
    assert (dice(record), record["rounds"][0]["turn"]) == ([[20, 20]] * 5, "Ada")
    assert set(record["net"].values()) == {0}


def test_a_throw_by_the_program_is_never_undone(dodeca):
    result = dodeca(*REAL, "--json", typed="17 4\nthrow\nundo\n")
    assert (len(dice(result.json)), "nothing to undo" in result.err) == (2, True)


def test_after_a_win_a_line_is_only_the_signal_for_a_bot_to_open(dodeca):
    game = ("play", "Ada", "--real-dice", "--seed", 1, "--json")
    won = "20 20\n" * 5 + "20 5\n"
    assert len(dodeca(*game, typed=won).json["rounds"]) == 1
    second = dodeca(*game, typed=won + "\n").json["rounds"][1]
    assert (second["moves"][0]["player"], second["turn"]) == ("Pip", "Ada")


def test_the_coins_are_called_out_and_given_back_on_an_undo(dodeca, monkeypatch):
    monkeypatch.setenv("DODECA_CURRENCY", "€")
    lines = typed("Ada: 17+4", "Ben: 1+3 pass", "Cy: 1+5 pass") + "undo\n"
    out = dodeca(*REAL, "--penny", "--cash", typed=lines).out
    for call in ("Ben puts €0.04 in", "Ada takes €0.31 from", "Ada puts €0.31 back in"):
        assert f"{call} the jar." in out


def test_questions_change_nothing(dodeca):
    turns = typed("Ada: 20+15", "Ben: 20+7")
    result = dodeca(*REAL, "--penny", "--json", typed=turns + "status\nodds\nadvice\nhelp\n")
    assert len(dice(result.json)) == 2
    assert "Pass. On average, throwing is worth -8.73 cents and passing -1.51" in result.err


def test_the_odds_can_be_turned_off(dodeca):
    lines = typed(*AUTHORS_ROUND)
    assert "A total that high comes 1 in" in dodeca(*REAL, typed=lines).out
    out = dodeca(*REAL, "--no-odds", typed=lines).out
    assert ("%" in out, "1 in" in out) == (False, False)


def test_comings_and_goings_wait_for_the_next_round(dodeca):
    lines = "17 4\njoin Di\nleave cy\nstakes ante 1\nrules chances 1\n1 3\npass\n\n"
    first, second = dodeca(*REAL, "--seed", 4, "--json", typed=lines + "1 3\n" * 9).json["rounds"][
        :2
    ]
    stand_in = [move for move in first["moves"] if move["player"] == "Cy"]
    assert {move["source"] for move in stand_in} == {"program"}
    assert (first["stakes"], second["stakes"]) == ("none", "ante 1.00")
    assert (second["seats"], second["rules"]["chances"]) == (["Ada", "Ben", "Di"], 1)


def test_bots_stop_when_the_last_person_has_left(dodeca):
    assert len(dodeca("play", "Ada", "--json", typed="leave Ada\n").json["rounds"]) == 1


def test_undo_reaches_a_slip_behind_a_stand_ins_pass(dodeca):
    lines = "17 4\n1 5\naway Ben\nundo\n"
    record = dodeca(*REAL, "--penny", "--style", "timid", "--json", typed=lines).json
    assert (dice(record), record["rounds"][0]["turn"]) == ([[17, 4]], "Ben")


def test_an_evening_with_no_lucky_throw_names_none(dodeca):
    out = dodeca(*REAL, typed="17 4\n" + "1 5\n" * 6).out
    assert ("Luckiest" in out, "Cruellest" in out) == (False, True)


def test_the_roman_game_has_its_moments(dodeca):
    out = dodeca(*REAL, "--roman", typed="4 4 4\n1 1 1\n6 5 1\n2 2 2\n6 6 6\n").out
    cries = ["Inferno!", "A tie!", "Tie-break! Ada and Cy", "Venus!", "Winner! Cy"]
    assert sorted(cries, key=out.index) == cries


def test_names_stay_text_and_keep_their_numbers(dodeca):
    out = dodeca("play", "[bold]Ada", "דנה", "--real-dice", "--chances", 1, typed="9 3\n1 3\n").out
    assert "\u2068דנה\u2069 throws 1 + 3 = 4." in out
    assert "overcome: [bold]Ada" in out


def test_a_record_is_announced_when_it_falls_at_any_table(dodeca):
    dodeca(*REAL, typed=typed(*AUTHORS_ROUND))
    assert "A record!" not in dodeca(*REAL, typed="20 20\n20 7\n").out
    assert "A record! Ada has the highest total: 68." in dodeca(*REAL, typed="20 20\n20 8\n").out


def test_a_stand_in_takes_over_from_someone_who_is_adding(dodeca):
    record = dodeca(*REAL, "--adder", "Ada", "--json", typed="17 4\naway Ada\n1 3\n").json
    assert dice(record) == [[17, 4], [1, 3]]


def test_when_one_of_two_leaves_the_table_waits_and_offers_a_bot(dodeca):
    out = dodeca("play", "Ada", "Ben", typed="leave Ben\n\nbot\n").out
    assert "Waiting for another player. Type join NAME, or bot to add a bot." in out
    assert out.endswith("Ada: press Enter to throw.\n")


def test_play_starts_before_a_slow_solve_has_finished(dodeca, monkeypatch):
    never = threading.Event()
    monkeypatch.setattr("dodeca.odds.forecast.work_out", lambda round: never.wait(20) and None)
    monkeypatch.setattr("dodeca.odds.forecast.look_up", lambda round: None)
    out = dodeca("play", "Ada", "--bots", 11, "--penny").out
    assert out.endswith("Ada's turn: the opening throw.\nAda: press Enter to throw.\n")
