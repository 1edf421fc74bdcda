"""The protocol's text fields hold what people typed, in whatever script."""

import pytest

pytestmark = pytest.mark.anyio


async def test_stakes_a_goal_a_code_an_answer_and_a_payment_in_any_script(house):
    [ada] = await house.table("Ada", stakes="ante ２，５０", match="first to ٢")
    wide_code = "　".join(chr(ord(letter) + 0xFEE0) for letter in ada.code.lower())
    await house.joins(wide_code, "Ben")
    assert (ada.seats, ada.update["terms"]) == (["Ada", "Ben"], "Ante $2.50; first to 2; chances 1")

    await ada.does("adding", name="Ada", mode="add")
    await house.plays("Ada: 17+4")
    assert await ada.does("answer", text="٢١") is None
    assert ada.update["high"] == 21

    await house.plays("Ben: 1+3")
    assert await ada.does("paid", payer="Ben", payee="Ada", amount="٢٫٥ kr", id="once") is None
    assert ada.news == "Ben paid Ada $2.50."
