"""Reports, drawn in characters."""

from collections.abc import Iterator
from itertools import cycle
from string import ascii_uppercase

from rich.console import Console, ConsoleOptions, RenderableType, RenderResult
from rich.table import Table
from rich.text import Text

from dodeca.view.reports.parts import Bars, Grid, Marker, Report, Trend

_COLOURS = ("cyan", "yellow", "magenta", "green", "blue", "red")
_HEIGHT = 11
_MARKED = "bold reverse"

_Cells = list[list[tuple[str, str]]]  # rows of characters, each with its style


def player_colour(number: int) -> str:
    return _COLOURS[number % len(_COLOURS)]


def console(*, stderr: bool = False) -> Console:
    """A console on which text stays text: nothing in a string is read as markup."""
    # Under NO_COLOR, Rich would still send the codes for bold.
    no_colour = Console(stderr=stderr).no_color
    return Console(
        stderr=stderr,
        markup=False,
        emoji=False,
        highlight=False,
        color_system=None if no_colour else "auto",
    )


def show(report: Report, *, stderr: bool = False) -> None:
    out = console(stderr=stderr)
    for part in drawn(report):
        # A script should find each sentence on one line.
        out.print(part, soft_wrap=isinstance(part, Text) and not out.is_terminal)


def drawn(report: Report) -> Iterator[RenderableType]:
    for number, section in enumerate(report):
        if number:
            yield Text()
        if section.title:
            yield Text(section.title, "bold")
        yield from map(Text, section.text)
        match section.figure:
            case Bars() as bars:
                yield _BarChart(bars)
            case Trend() as trend:
                yield _TrendChart(trend)
            case Grid() as grid:
                yield _grid(grid)


def _grid(grid: Grid) -> Table:
    table = Table(box=None, pad_edge=False, header_style="underline")
    for number, column in enumerate(grid.columns):
        table.add_column(
            column, justify="left" if grid.words or not number else "right", overflow="fold"
        )
    for row in grid.rows:
        table.add_row(*map(Text, row))
    return table


class _BarChart:
    def __init__(self, chart: Bars) -> None:
        self._chart = chart

    def __rich_console__(self, _: Console, options: ConsoleOptions) -> RenderResult:
        bars, band = self._chart.bars, self._chart.band or ()
        words = max(Text(b.label).cell_len for b in bars) + max(len(b.text) for b in bars)
        width = max(min(options.max_width - words - 5, 44), 6)
        values = [0, self._chart.full, *band, *(bar.value for bar in bars)]
        low, span = min(values), max(values) - min(values) or 1

        def column(value: float) -> int:
            return round((value - low) / span * width)

        block, edge = ("#", "|") if options.ascii_only else ("▇", "┃")
        table = Table.grid(padding=(0, 2))
        for justify in ("right", "left", "left"):
            table.add_column(justify=justify, overflow="fold")
        for bar in bars:
            start, end = sorted((column(0), column(bar.value)))
            cells = [block if start <= at < end else " " for at in range(width + 1)]
            for limit in band:
                cells[column(limit)] = edge
            odd = band and not min(band) <= bar.value <= max(band)
            style = "red" if bar.value < 0 else "yellow" if odd else "cyan"
            table.add_row(Text(bar.label), Text("".join(cells), style), Text(bar.text))
        yield table


class _TrendChart:
    def __init__(self, chart: Trend) -> None:
        self._chart = chart
        self._band = band = chart.band or [0.0]
        values = [0, max(band), -max(band), *(v for line in chart.lines for v in line.values)]
        self._top, self._step = max(values), (max(values) - min(values) or 1) / (_HEIGHT - 1)

    def __rich_console__(self, _: Console, options: ConsoleOptions) -> RenderResult:
        chart, width = self._chart, max(min(options.max_width - 14, 60), 10)
        cells = self._background(width, ascii_only=options.ascii_only)
        legend = Text()
        letters = ascii_uppercase if len(chart.lines) > 1 else "*"
        for number, (line, letter) in enumerate(zip(chart.lines, cycle(letters))):
            colour = player_colour(number if line.colour is None else line.colour)
            for column in range(width):
                row = cells[self._row(_at(line.values, column, width))]
                _letter, style = row[column]
                is_shared = style not in ("", "dim")
                row[column] = ("+", "bold") if is_shared else (letter, colour)
            legend.append(letter, colour).append(f" {line.name}: {line.text}   ")
        if len(chart.lines) > 1:
            legend.append("+ several")
        if chart.mark:
            sign = "@" if options.ascii_only else "◆"
            self._draw_mark(chart.mark, cells, sign)
            legend.append("\n").append(sign, _MARKED).append(f" {chart.mark.text}")
        legend.rstrip()
        labels = {self._row(0): "0", _HEIGHT - 1: chart.bottom, 0: chart.top}
        for number, row in enumerate(cells):
            yield Text.assemble(f"{labels.get(number, ''):>10} ", *row, no_wrap=True)
        yield Text(f"{'':11}{chart.start}{chart.end:>{max(width - len(chart.start), 0)}}")
        yield legend

    def _row(self, value: float) -> int:
        return round((self._top - value) / self._step)

    def _background(self, width: int, *, ascii_only: bool) -> _Cells:
        """The band and the line of zero."""
        shade, axis = (".", "-") if ascii_only else ("░", "─")
        cells = [[(" ", "")] * width for _ in range(_HEIGHT)]
        for column in range(width):
            reach = _at(self._band, column, width)
            for inside in range(self._row(reach), self._row(-reach) + 1):
                cells[inside][column] = (shade, "dim")
            cells[self._row(0)][column] = (axis, "dim")
        return cells

    def _draw_mark(self, mark: Marker, cells: _Cells, sign: str) -> None:
        values = self._chart.lines[mark.line].values
        column = round(mark.point * (len(cells[0]) - 1) / max(len(values) - 1, 1))
        cells[self._row(values[mark.point])][column] = (sign, _MARKED)


def _at(line: list[float], column: int, width: int) -> float:
    return line[round(column * (len(line) - 1) / (width - 1))]
