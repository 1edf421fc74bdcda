import pytest

SHEET = "rules: chances 1\n" + "Ada: 10+20\nBen: 1+9\n" * 2 + "Ben: 10+20\nAda: 1+9\n"


def score(dodeca, sheet, *flags):
    return dodeca("score", "-", "--json", *flags, typed=sheet)


def test_a_record_lists_its_matches(dodeca):
    record = score(dodeca, "match: first to 2\n" + SHEET).json
    keys = ("goal", "first_round", "rounds", "winner", "score")
    assert record["matches"] == [
        dict(zip(keys, ("first to 2", 1, 2, "Ada", {"Ada": 2, "Ben": 0}), strict=True)),
        dict(zip(keys, ("first to 2", 3, 1, None, {"Ada": 0, "Ben": 1}), strict=True)),
    ]
    assert record["next"]["match"] == record["rounds"][0]["match"] == "first to 2"
    assert record == score(dodeca, SHEET, "--first-to", 2).json
    assert "matches" not in score(dodeca, "match: first to 2\n" + SHEET, "--no-match").json


def test_a_purse_is_played_for_pennies_unless_other_stakes_are_named(dodeca):
    assert score(dodeca, SHEET, "--purse", "2").json["next"]["stakes"] == "penny"
    record = score(dodeca, "stakes: ante 1\n" + SHEET, "--purse", "2").json
    assert record["matches"][0]["score"] == {"Ada": 400, "Ben": 0}


def test_a_sheet_may_give_a_purse_before_its_stakes_and_take_both_away_at_once(dodeca):
    sheet = "match: purse 2\nstakes: penny\n" + SHEET
    assert score(dodeca, sheet + "stakes: none").json["next"]["match"] == "none"
    assert "matches" not in score(dodeca, sheet, "--no-stakes").json
    assert "needs stakes" in score(dodeca, "match: purse 2\n" + SHEET).refusal
    assert "line 1" in score(dodeca, "match: best of 3\n" + SHEET).refusal


def test_match_is_still_a_name_a_title_and_a_column_of_ones_own(dodeca):
    record = score(dodeca, "Match of the day\nmatch: first to 1\nMatch: 9+3\nBen: 1+3").json
    assert (record["players"], record["next"]["match"]) == (["Match", "Ben"], "first to 1")
    rows = "match,player,die1,die2\n7,Ada,9,3\nthe final,Ben,1,3\n"
    assert "matches" not in score(dodeca, rows).json


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (("--first-to", 0), "not first to 0"),
        (("--first-to", 3, "--purse", 2), "one goal"),
        (("--first-to", 3, "--no-match"), "one goal"),
        (("--purse", 2, "--no-stakes"), "needs stakes"),
        (("--purse", 2, "--ante", 3), "less than the ante"),
    ],
)
def test_a_goal_that_cannot_be_played_is_refused(dodeca, flags, cause):
    assert cause in dodeca("play", "Ada", *flags).refusal
    assert cause in score(dodeca, SHEET, *flags).refusal


def test_plain_mode_stops_when_a_match_is_won_unless_it_is_given_rounds(dodeca):
    play = ("play", "Ada", "--first-to", 2, "--seed", 1, "--no-odds", "--no-save", "--json")
    [match] = dodeca(*play, typed="\n" * 200).json["matches"]
    assert match["score"][match["winner"]] == 2
    assert len(dodeca(*play, "--rounds", 7, typed="\n" * 200).json["rounds"]) == 7
    assert dodeca("play", "--bots", 3, "--first-to", 3, "--json").json["matches"][0]["winner"]


def test_a_match_for_pennies_ends_with_lucky_or_good(dodeca):
    out = dodeca(
        "play", "Ada", "Ben", "--purse", "5c", "--real-dice", typed="9 20\n1 9\npass\n"
    ).out
    assert out.index("Ben ran out of coins.") < out.index("Lucky or good?")


def test_a_match_goes_on_where_it_stopped(dodeca):
    flags = ("--table", "t", "--real-dice", "--chances", 1, "--first-to", 2)
    dodeca("play", "Ada", "Ben", *flags, typed="10 20\n1 9\n1 9\n")
    out = dodeca("resume", typed="10 20\n1 9\n5 9\n").out
    assert "Ada wins the match!\nAfter 2 rounds: Ada 2, Ben 0." in out
    assert "Round 3" not in out


def test_without_a_screen_the_pot_the_purses_and_the_rules_can_all_be_heard(dodeca):
    typed = "17 4\n3 5\nscore\nrules\np\nq\n20 1\n"
    out = dodeca("play", "Ada", "Ben", "--real-dice", "--purse", 2, typed=typed).out
    assert "Ben needs 22: 1 in 2 each go. The pot is $0.29. To win:" in out
    assert "Left in the purses: Ada $1.79, Ben $1.92." in out
    assert "Throw two 20-sided dice" in out
    assert ("Ben passes." in out, "Round 2." in out) == (True, False)


def test_lucky_or_good_goes_by_the_stakes_of_the_match_and_not_of_the_next(dodeca):
    flags = ("--plain", "--real-dice", "--first-to", 1, "--chances", 1)
    played = dodeca("play", "Ada", "Ben", *flags, typed="20 15\nstakes penny\n1 3\n").out
    assert played.count("Luckiest throw") == 1
    flags += ("--penny",)
    played = dodeca("play", "Ada", "Ben", *flags, typed="20 15\nstakes none\n1 3\n").out
    assert "Lucky or good?" in played
