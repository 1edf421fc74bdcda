"""Exact odds, best play and simulation. Only the two functions here are public."""

from dodeca.game.rules import Rules

__all__ = ["beat", "seats"]


def beat(rules: Rules, high: int) -> float:
    """The probability that one chance makes a total above `high`."""
    from dodeca.odds.totals import chance_to_beat, check_high

    check_high(high)
    return chance_to_beat(rules, high)


def seats(rules: Rules, players: int) -> list[float]:
    """Each seat's chance to win when nobody passes, the opener's first."""
    from dodeca.odds.prospects import seat_wins

    return seat_wins(rules, players)
