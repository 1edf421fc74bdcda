"""How long a light command takes to start."""

import sys
from collections.abc import Iterator

from benchmarks.measure import DODECA, Result, at_most, side_by_side


def run() -> Iterator[Result]:
    ours, base = side_by_side(
        [*DODECA, "rules"], [sys.executable, "-c", "import typer, rich.console"], runs=15
    )
    yield at_most("`rules`, beside importing Typer and Rich", ours.seconds, base.seconds, 2.5)
