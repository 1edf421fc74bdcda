from io import BytesIO, TextIOWrapper

import pytest
from rich.console import Console

from dodeca.terminal.trend import TrendChart
from dodeca.view.reports.parts import Marker, Series, Trend


def drawn(names, encoding="utf-8"):
    lines = [Series(names[0], [0.6, 0.2, 0], "lost"), Series(names[1], [0.4, 0.8, 1], "won")]
    chart = Trend(lines, "start", "end", "100%", "0%", mark=Marker(1, 1, "turning point"))
    console = Console(file=TextIOWrapper(BytesIO(), encoding), width=40, color_system=None)
    with console.capture() as capture:
        console.print(TrendChart(chart))
    return capture.get().splitlines()


@pytest.mark.parametrize(("names", "letters"), [(("Ken", "Sam"), "KS"), (("Ken", "Kit"), "AB")])
def test_each_line_is_known_by_a_letter_and_not_only_by_its_colour(names, letters):
    top, *middle, bottom, _, key, _ = drawn(names)
    assert (bottom.rstrip()[-2:], top.rstrip()[-4:]) == (f"─{letters[0]}", f"─{letters[1]}──")
    assert key.split() == [letters[0], "Ken:", "lost", letters[1], f"{names[1]}:", "won"]
    assert "─◆─" in middle[1]


def test_a_console_with_only_ascii_gets_only_ascii():
    text = "".join(drawn(("Ken", "Sam"), "ascii"))
    assert (text.isascii(), "-@-" in text) == (True, True)
