"""Reports, drawn in characters."""

from collections.abc import Iterator

from rich.console import Console, ConsoleOptions, RenderableType, RenderResult
from rich.table import Table
from rich.text import Text

from dodeca.terminal.trend import TrendChart
from dodeca.view.reports.parts import Bars, Grid, Report, Trend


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
                yield TrendChart(trend)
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
