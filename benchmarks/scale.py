"""How scoring, the luck report and the saved tables grow with the number of rounds."""

from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from benchmarks.evenings import SEATS, play
from benchmarks.measure import DODECA, Result, at_most, cost, side_by_side
from dodeca.game.history import History
from dodeca.game.stakes import PENNY
from dodeca.game.terms import Terms
from dodeca.sheets.write import export


def run() -> Iterator[Result]:
    terms, rng = Terms(SEATS[:3], stakes=PENNY), Random(1)
    rounds = [play(terms, opener, rng) for opener in islice(cycle(terms.seats), 100_000)]
    with TemporaryDirectory() as folder:
        homes = {count: Path(folder, str(count)) for count in (100, 10_000, 100_000)}
        for count, home in homes.items():
            home.with_suffix(".txt").write_bytes(
                export(History(tuple(rounds[:count]), terms), "txt")
            )
            cost(*DODECA, "import", home.with_suffix(".txt"), "--table", "t", home=home)
            cost(*DODECA, "resume", "t", home=home)
        few, some, many = homes.values()

        sheets = ([*DODECA, "score", home.with_suffix(".txt"), "--json"] for home in (many, some))
        growth = {
            "score": side_by_side(*sheets, runs=2),
            "luck": side_by_side([*DODECA, "luck"], [*DODECA, "luck"], homes=(many, some), runs=2),
        }
        for command, (large, small) in growth.items():
            work = f"`{command}`, 100,000 rounds beside 10,000"
            yield at_most(f"{work}: time", large.seconds, small.seconds, 12)
            yield at_most(f"{work}: memory", large.megabytes, small.megabytes, 12, "MB")

        for command in ("tables", "ledger", "resume --plain"):
            words = [*DODECA, *command.split()]
            large, small = side_by_side(words, words, homes=(many, few))
            work = f"`{command}`, 100,000 rounds saved beside 100"
            yield at_most(work, large.seconds, small.seconds, 3)
