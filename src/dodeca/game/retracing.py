"""Opening a round of either game, and going back over one."""

from collections.abc import Iterator, Sequence

from dodeca.game.errors import Illegal
from dodeca.game.names import shown
from dodeca.game.roman import RomanRound
from dodeca.game.round import Play, Round
from dodeca.game.terms import Terms, check_seats
from dodeca.game.throw import Throw


def open_round(terms: Terms, opener: str | None = None) -> Round:
    """A round before its first throw, opened by the first seat unless another is named."""
    check_seats(len(terms.seats))
    opener = opener or terms.seats[0]
    if opener not in terms.seats:
        raise Illegal(f"{shown(opener)} has no seat in this round, so cannot open it.")
    kind = RomanRound if terms.rules.roman else Round
    return kind(terms, opener, queue=terms.from_seat(opener))


def next_opener(last: Round | None, terms: Terms) -> str:
    """The first seat, then the seat after the last opener."""
    if last is None:
        return terms.seats[0]
    if last.opener in terms.seats:
        return terms.from_seat(last.opener)[1 % len(terms.seats)]
    stayed = (name for name in last.terms.from_seat(last.opener) if name in terms.seats)
    return next(stayed, terms.seats[0])


def steps(round: Round) -> Iterator[tuple[Round, Play, Round]]:
    """Each play of a round, between the positions before and after it."""
    before = open_round(round.terms, round.opener)
    for play in round.plays:
        after = before.play(play.throw, play.source)
        yield before, play, after
        before = after


def rewound(round: Round, plays: int) -> Round:
    """The round as it stood after that many of its plays."""
    earlier = open_round(round.terms, round.opener)
    for play in round.plays[:plays]:
        earlier = earlier.play(play.throw, play.source)
    return earlier


def chances(plays: Sequence[Play]) -> Iterator[Sequence[Play]]:
    """The plays grouped by chance. A pass is a group of its own; the last may be unfinished."""
    start = 0
    for end, play in enumerate(plays, 1):
        if play.outcome != "again" or end == len(plays):
            yield plays[start:end]
            start = end


def last_chance(round: Round) -> list[Throw]:
    """The throws of the chance in hand, or else of the one just ended. After a pass, none."""
    throws: list[Throw] = []
    for play in reversed(round.plays):
        if play.throw is None or (throws and play.outcome != "again"):
            break
        throws.append(play.throw)
    return throws[::-1]
