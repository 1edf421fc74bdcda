"""How often the luck report is wrong, and whether the program's own dice pass its tests."""

from collections import Counter
from collections.abc import Iterator
from random import Random

from benchmarks.evenings import SEATS, evening, loaded_dice
from benchmarks.measure import Result
from dodeca.dealer.dice import table_dice
from dodeca.game.facts import Start
from dodeca.game.table import Table
from dodeca.game.terms import Terms
from dodeca.luck.dice import Label, examine, judge_dice
from dodeca.luck.players import judge_players


def run() -> Iterator[Result]:
    rng = Random(1)
    for timid in (False, True):
        players = dice = 0
        for _ in range(1000):
            rounds = evening(rng, 60, timid=timid)
            players += any(luck.verdict in ("lucky", "unlucky") for luck in judge_players(rounds))
            dice += judge_dice(rounds).verdict == "suspect"
        evenings = "1,000 fair evenings, one player timid" if timid else "1,000 fair evenings"
        for what, wrong in (
            ("someone called lucky or unlucky", players),
            ("dice called suspect", dice),
        ):
            yield Result(f"{evenings}: {what}", f"{wrong / 1000:.1%}", "at most 5%", wrong <= 50)

    trials = range(100)
    loaded = sum(judge_dice(loaded_dice(rng, 1000, 7)).verdict == "suspect" for _ in trials)
    work = "1,000 throws with one face twice as likely: called suspect"
    yield Result(work, f"{loaded} in 100", "at least 95", loaded >= 95)
    lucky = sum(judge_players(evening(rng, 300, handed=0.25))[0].verdict == "lucky" for _ in trials)
    work = "one of five handed 1 round in 4: called lucky at round 300"
    yield Result(work, f"{lucky} in 100", "at least 95", lucky >= 95)

    table = Table(Terms(SEATS)).apply(Start(SEATS[0]))
    tested = examine(Label("program", 20, None), Counter(table_dice(table) for _ in range(10**6)))
    p = min(tested.evenness, *(check.p for check in tested.checks))
    yield Result(
        "a million live throws: the lowest p of any test", f"{p:.2g}", "over 1e-6", p > 1e-6
    )
