"""Where a round stands, with the names left out. Seats are counted on from the leader's."""

from typing import NamedTuple

from dodeca.game.round import Round
from dodeca.game.rules import Rules


class Position(NamedTuple):
    players: int  # those who were still in when the lead was taken
    high: int = 0
    place: int = 0  # the thrower's; 0 for the opener, who has no leader to count from
    left: int = 1
    total: int = 0  # of the chance in hand
    pot: int = 0


def position_of(round: Round, pot: int = 0) -> tuple[Position, tuple[str, ...]]:
    """The position of an unfinished round, and who has each place in it."""
    names = round.leaders + round.failed + round.queue
    place = len(names) - len(round.queue)
    return Position(len(names), round.high, place, round.chances_left, round.total, pot), names


def places_after_lead(rules: Rules, players: int, place: int) -> list[int]:
    """When `place` takes the lead, the old places of those still in, in their new order."""
    order = [*range(place, players), *range(place)]
    return order[: players - place + 1] if rules.knockout else order
