import pytest

from dodeca.game.throw import Throw, parse_throw
from dodeca.game.tidying import split_list, whole_number


@pytest.mark.parametrize(
    "text", ["١٨ ٦", "۱۸،۶", "１８　６", "१८+६", "18、6", "\u200f18\u00a06\u200f", "๑๘ AND ๖"]
)
def test_a_throw_in_any_script(text):
    assert parse_throw(text) == Throw(18, 6)


@pytest.mark.parametrize(
    ("text", "number"),
    [(" ٤٢ ", 42), ("４２", 42), ("4 2", None), ("-4", None), ("", None), ("9" * 5000, None)],
)
def test_whole_numbers(text, number):
    assert whole_number(text) == number


def test_a_list_is_split_and_its_items_keep_their_spelling():
    assert split_list("Ｍｏ，李雷、 Liv ؛Jo") == ["Ｍｏ", "李雷", "Liv", "Jo"]


def test_a_raised_digit_does_not_join_the_number_before_it():
    assert (whole_number("1²"), whole_number("１２")) == (None, 12)
