"""The odds in a round that is being played, and the choices of the bots who play it."""

from dodeca.game.round import Round
from dodeca.game.styles import Style
from dodeca.odds import best, bold, roman
from dodeca.odds.forecast import Advice, Forecast
from dodeca.odds.limits import is_solvable, style_in_effect
from dodeca.odds.position import position_of
from dodeca.odds.totals import totals


def forecast(round: Round) -> Forecast:
    return Forecast(wins(round), advice(round), passes(round, "best"))


def is_solved(round: Round) -> bool:
    """Whether this round's odds come from the solver, which can take seconds the first time."""
    terms = round.terms
    if style_in_effect(terms.rules, terms.stakes, "best") != "best":
        return False
    solvable = is_solvable(terms.rules, len(terms.seats), round.pot)
    return solvable and round.total <= totals(terms.rules).ceiling


def wins(round: Round) -> dict[str, float]:
    """Each player's chance to win: under best play where that is known, else if nobody passes."""
    if round.turn is None or not is_solved(round):
        return wins_if_nobody_passes(round)
    position, names = position_of(round, round.pot)
    chances = best.wins_from(round.terms.rules, len(round.terms.seats), position)
    return _by_name(round, names, chances)


def wins_if_nobody_passes(round: Round) -> dict[str, float]:
    if round.winner:
        return _by_name(round, (round.winner,), (1.0,))
    if round.terms.rules.roman:
        chances = roman.wins_from(round.high, len(round.leaders), len(round.queue))
        return _by_name(round, round.leaders + round.queue, chances)
    position, names = position_of(round)
    return _by_name(round, names, bold.wins_from(round.terms.rules, position))


def advice(round: Round) -> Advice | None:
    """What throwing and passing are worth, if there is a choice and the solver covers it."""
    if not round.offers_pass or not is_solved(round):
        return None
    position, _ = position_of(round, round.pot)
    return best.advice_at(round.terms.rules, len(round.terms.seats), position)


def passes(round: Round, style: Style) -> bool:
    """Whether a bot of this style passes here."""
    if not round.offers_pass or style != "best":
        return round.offers_pass and style == "timid"
    if exact := advice(round):
        return not exact.throws
    # Past the solver's limits: throw if the chance of leading, times the pot, covers the cost.
    table = totals(round.terms.rules)
    return table.beating(round.high) * round.pot <= table.mean


def _by_name(round: Round, names: tuple[str, ...], chances: tuple[float, ...]) -> dict[str, float]:
    return dict.fromkeys(round.terms.seats, 0.0) | dict(zip(names, chances, strict=True))
