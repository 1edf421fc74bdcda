"""A chart of lines, drawn in characters. Each line carries a letter, as well as its colour."""

from collections.abc import Iterator, Sequence
from itertools import cycle, islice, pairwise
from string import ascii_uppercase

from rich.console import Console, ConsoleOptions, RenderResult
from rich.text import Text

from dodeca.terminal.colours import player_colour
from dodeca.view.reports.parts import Marker, Series, Trend

_HEIGHT = 11
_LETTER_EVERY = 20  # columns
_MARKED = "bold reverse"
_IN_ASCII = str.maketrans("─│╭╮╰╯░┄◆", "-|++++.:@")

_Cells = list[list[tuple[str, str]]]  # rows of characters, each with its style


class TrendChart:
    def __init__(self, chart: Trend) -> None:
        self._chart = chart
        self._band = band = chart.band or [0.0]
        values = [0, max(band), -max(band), *(v for line in chart.lines for v in line.values)]
        self._top, self._step = max(values), (max(values) - min(values) or 1) / (_HEIGHT - 1)

    def __rich_console__(self, _: Console, options: ConsoleOptions) -> RenderResult:
        chart, width = self._chart, max(min(options.max_width - 14, 60), 10)
        cells, key = self._background(width), Text()
        signs = _IN_ASCII if options.ascii_only else {}
        lettered = {}
        for number, letter in enumerate(_letters(chart.lines)):
            line = chart.lines[number]
            colour = player_colour(number if line.colour is None else line.colour)
            rows = [self._row(_at(line.values, column, width)) for column in range(width)]
            for row, column, stroke in _strokes(rows):
                cells[row][column] = (stroke, colour)
            # Each line has columns of its own for its letter, so that none hides another's.
            for column in range(width - 1 - 2 * number, 0, -_LETTER_EVERY):
                lettered[rows[column], column] = (letter, f"bold {colour}")
            key.append(letter, f"bold {colour}").append(f" {line.name}: {line.text}   ")
        if chart.mark:
            lettered[self._place_of(chart.mark, width)] = ("◆", _MARKED)
            key.append("\n").append("◆".translate(signs), _MARKED).append(f" {chart.mark.text}")
        for (row, column), cell in lettered.items():
            cells[row][column] = cell
        key.rstrip()
        labels = {self._row(0): "0", _HEIGHT - 1: chart.bottom, 0: chart.top}
        for row, each in enumerate(cells):
            drawn = ((sign.translate(signs), style) for sign, style in each)
            yield Text.assemble(f"{labels.get(row, ''):>10} ", *drawn, no_wrap=True)
        yield Text(f"{'':11}{chart.start}{chart.end:>{max(width - len(chart.start), 0)}}")
        yield key

    def _row(self, value: float) -> int:
        return round((self._top - value) / self._step)

    def _background(self, width: int) -> _Cells:
        """The band and the line of zero."""
        cells = [[(" ", "")] * width for _ in range(_HEIGHT)]
        for column in range(width):
            reach = _at(self._band, column, width)
            for inside in range(self._row(reach), self._row(-reach) + 1):
                cells[inside][column] = ("░", "dim")
            cells[self._row(0)][column] = ("┄", "dim")
        return cells

    def _place_of(self, mark: Marker, width: int) -> tuple[int, int]:
        values = self._chart.lines[mark.line].values
        column = round(mark.point * (width - 1) / max(len(values) - 1, 1))
        return self._row(values[mark.point]), column


def _letters(lines: Sequence[Series]) -> list[str]:
    """The players' initials, if those tell them apart."""
    initials = [line.name[:1].upper() for line in lines]
    if len(set(initials) & set(ascii_uppercase)) == len(lines):
        return initials
    return list(islice(cycle(ascii_uppercase), len(lines)))


def _strokes(rows: list[int]) -> Iterator[tuple[int, int, str]]:
    """The row, column and character of each piece of a line that passes through these rows."""
    for column, (before, row) in enumerate(pairwise([rows[0], *rows])):
        if row == before:
            yield row, column, "─"
            continue
        rises = row < before
        yield before, column, "╯" if rises else "╮"
        yield row, column, "╭" if rises else "╰"
        for between in range(min(before, row) + 1, max(before, row)):
            yield between, column, "│"


def _at(line: list[float], column: int, width: int) -> float:
    return line[round(column * (len(line) - 1) / (width - 1))]
