"""The live odds for a table, worked out without holding anything up."""

from typing import NamedTuple

from dodeca.game.round import Round
from dodeca.game.rules import Rules
from dodeca.game.table import Table
from dodeca.odds import live
from dodeca.odds.background import in_background
from dodeca.odds.forecast import Advice
from dodeca.view.words import cents

_warm: set[tuple[Rules, int]] = set()  # tables whose odds are now a matter of looking them up


class Forecast(NamedTuple):
    wins: dict[str, float]
    advice: str


def round_to_forecast(table: Table) -> Round | None:
    """None between rounds, and while the odds would give away a sum."""
    return table.round if table.turn and not table.asking else None


async def forecast(table: Table) -> Forecast | None:
    if (round := round_to_forecast(table)) is None:
        return None
    if quick := quick_forecast(table):
        return quick
    result = await in_background(lambda: _forecast(round))
    _warm.add((round.terms.rules, len(round.terms.seats)))
    return result


def quick_forecast(table: Table) -> Forecast | None:
    """The forecast, if it can be had at once."""
    if (round := round_to_forecast(table)) is None or live.is_solved(round):
        return None
    return _forecast(round) if (round.terms.rules, len(round.terms.seats)) in _warm else None


def _forecast(round: Round) -> Forecast:
    return Forecast(live.wins(round), _advice(round) if round.offers_pass else "")


def advice_sentence(advice: Advice) -> str:
    worth = f"On average, throwing is worth {cents(advice.throw)}"
    if advice.passing is None:
        return f"Throw: a pass is not allowed here. {worth}."
    return f"{'Throw' if advice.throws else 'Pass'}. {worth} and passing {cents(advice.passing)}."


def _advice(round: Round) -> str:
    if advice := live.advice(round):
        return advice_sentence(advice)
    choice = "Pass" if live.passes(round, "best") else "Throw"
    return f"{choice}, by rule of thumb: this table is too large to solve exactly."
