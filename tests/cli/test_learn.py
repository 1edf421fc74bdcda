"""Adding it yourself, practice and the tutorial, in plain mode."""

import re
from itertools import chain, repeat
from random import Random

from dodeca.coach.choosing import next_problem
from tests.playing import AUTHORS_ROUND, moves, typed

ADD = ("play", "Ada", "Ben", "--real-dice", "--penny", "--add")


def numbers(text):
    return set(re.findall(r"\d+", text))


def test_nothing_gives_the_total_away_before_the_answer(dodeca):
    before = dodeca(*ADD, typed="9 3\n12\n").out
    out = dodeca(*ADD, typed="9 3\n12\n19 8\nstatus\nodds\nadvice\n17\n").out.removeprefix(before)
    assert "What is 19 + 8?" in out
    assert "dropped a carry" in out
    assert not numbers(out) & {"27", "39"}
    assert not re.search("%|pot|leader|enough", out)


def test_wrong_answers_never_change_the_game(dodeca):
    game = ("play", "Ada", "Ben", "Cy", "--real-dice", "--json")
    lines = "".join(f"{throw}\n1\n2\n" for _, throw in moves(*AUTHORS_ROUND))
    result = dodeca(*game, "--add", "--rounds", 1, typed=lines)
    assert result.json == dodeca(*game, typed=typed(*AUTHORS_ROUND)).json
    assert (
        "You said 2, and the answer is 33.\nNear doubles: 16 + 16 = 32, then 32 + 1" in result.err
    )


def test_what_is_not_a_number_uses_up_no_try(dodeca):
    result = dodeca(*ADD, typed="17 4\n\nbanana\npass\n ２ １ \n")
    assert result.err.count("not a number") == 3
    progress = dodeca("progress", "ADA", "--json").json
    assert (progress["asked"], progress["right"]) == (1, 1)


def test_only_the_adder_is_asked_and_only_the_first_try_counts(dodeca):
    out = dodeca(*ADD, "--adder", "ben", typed="17 4\n2 2\n4\n9 3\n12\n16\n").out
    assert out.count("What is") == 3
    assert "forgotten an earlier throw" in out
    progress = dodeca("progress", "Ben", "--json").json
    assert (progress["asked"], progress["right"]) == (2, 1)
    assert "Next, practise adding on with a carry." in dodeca("progress", "Ben").out
    assert "No sums yet" in dodeca("progress", "Ada").out


def test_a_question_survives_quitting_and_can_be_undone(dodeca):
    dodeca(*ADD, typed="17 4\nquit\n")
    out = dodeca("resume", typed="undo\n1 3\n").out
    assert "21" not in numbers(out)
    assert out.index("What is 17 + 4?") < out.index("What is 1 + 3?")


def test_from_memory_both_totals_are_hidden(dodeca):
    game = ("play", "Ada", "Ben", "--real-dice", "--memory", "--adder", "Ben")
    out = dodeca(*game, typed="20 17\nstatus\n8 8\n16\nstatus\n9 3\n28\nyes\n").out
    turn, verdict = out.split("Ada opens with 37.")[1].split("Did that take the lead?")
    assert not numbers(turn) & {"37", "38", "16", "28"}
    assert "You said yes, but 28 does not beat 37." in verdict


def test_practice_has_no_clock_and_is_saved(dodeca):
    first = next_problem([], Random(1))
    result = dodeca("practice", "Ada", "--seed", 1, "--json", typed=f"{first.answer}\n0\n0\nquit\n")
    assert result.json == {"asked": 2, "right": 1, "level": 1}
    assert "and the answer is" in result.err
    assert "minutes" not in result.err
    assert dodeca("progress", "Ada", "--json").json["asked"] == 2


def test_a_sprint_keeps_a_personal_best(dodeca, monkeypatch):
    def sprint(answer):
        clock = chain(repeat(0, 8), repeat(121))
        monkeypatch.setattr("dodeca.coach.practice.now", lambda: next(clock))
        return dodeca("practice", "Ada", "--sprint", "--seed", 1, typed=f"{answer}\n" * 9).out

    assert "personal best" in sprint(next_problem([], Random(1)).answer)
    assert "Your best is 1." in sprint(0)


def test_the_tutorial_is_the_authors_round_and_is_not_saved(dodeca, home):
    result = dodeca("tutorial", "--json", typed="pass\n" + "\n" * 20)
    [round] = result.json["rounds"]
    assert (round["winner"], round["high"], result.json["net"]["You"]) == ("You", 67, 200)
    lessons = ["21 is the total to beat", "consecutive", "62 beats 21", "67!", "whole game"]
    assert sorted(lessons, key=result.err.index) == lessons
    assert not home.exists()
