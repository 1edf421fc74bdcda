"""Everything that the luck report finds, worked out in jobs that each hold a lane only briefly."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from dodeca.game.round import Round
from dodeca.lanes import Lane, Lanes
from dodeca.luck.dice import Fairness, judge_dice
from dodeca.luck.evening import Highlights, best_of, highlights
from dodeca.luck.money import Split, split
from dodeca.luck.players import Form, Luck, counted, judge_forms

_PLAYS_IN_A_JOB = 2000  # under a second, if the odds are worked out after each


class Findings(NamedTuple):
    players: list[Luck]
    dice: Fairness
    money: Split


async def find_luck(lanes: Lanes, rounds: Sequence[Round]) -> Findings:
    forms: dict[str, Form] = {}
    for some in _batches(rounds):
        forms = await lanes.solving.run(counted, some, forms, slow=True)
    dice = await lanes.reports.run(judge_dice, rounds)
    money = await split(lanes.solving, rounds, is_patient=lanes.patience is None)
    return Findings(judge_forms(forms), dice, money)


async def find_highlights(lane: Lane, rounds: Sequence[Round]) -> Highlights | None:
    return best_of([await lane.run(highlights, some, slow=True) for some in _batches(rounds)])


def _batches(rounds: Sequence[Round]) -> Iterator[Sequence[Round]]:
    start = plays = 0
    for end, round in enumerate(rounds, 1):
        plays += len(round.plays)
        if plays >= _PLAYS_IN_A_JOB or end == len(rounds):
            yield rounds[start:end]
            start, plays = end, 0
