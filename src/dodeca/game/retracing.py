"""Going back over a round: its earlier positions, and its chances."""

from collections.abc import Iterator, Sequence

from dodeca.game.dealing import open_round
from dodeca.game.round import Play, Round
from dodeca.game.throw import Throw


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
