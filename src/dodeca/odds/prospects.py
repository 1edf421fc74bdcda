"""What each seat can expect from a round that has not begun."""

from dataclasses import replace
from typing import NamedTuple

from dodeca.game.rules import Rules
from dodeca.game.stakes import Stakes
from dodeca.game.styles import Style
from dodeca.game.terms import check_seats
from dodeca.odds import bold, roman
from dodeca.odds.best import Solution
from dodeca.odds.limits import check_solvable, style_in_effect
from dodeca.odds.position import Position
from dodeca.odds.totals import totals


class Prospects(NamedTuple):
    """For each seat, the opener's first. Nets are in cents."""

    win: list[float]
    net: list[float]


def seat_wins(rules: Rules, players: int) -> list[float]:
    """When nobody passes."""
    check_seats(players)
    if rules.roman:
        return roman.seat_wins(players)
    wins: list[float] = bold.wins(rules, players).higher[0].tolist()
    return wins


def prospects(rules: Rules, players: int, stakes: Stakes, style: Style) -> Prospects:
    """When everyone plays one style."""
    check_seats(players)
    style = style_in_effect(rules, stakes, style)
    if style == "best":
        check_solvable(rules, players)
        net, win = Solution(rules, players, 0, 0).values(Position(players)).tolist()
        return Prospects(win, net)
    if style == "timid" and rules.free_pass:
        return Prospects([1.0] + [0.0] * (players - 1), [0.0] * players)
    if style == "timid":
        rules = replace(rules, chances=1)
    win = seat_wins(rules, players)
    if not stakes.penny:
        return Prospects(win, [stakes.net_from_antes(players, each) for each in win])
    if rules.roman:
        return Prospects(win, roman.seat_pennies(players))
    net = bold.pennies(rules, players).higher[0].tolist()
    net[0] -= totals(rules).mean
    return Prospects(win, net)
