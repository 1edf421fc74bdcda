"""Whether a line is a turn, and whose."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from dodeca.game.names import LONGEST_NAME, name_key
from dodeca.game.tidying import tidy
from dodeca.sheets.turn import is_moves

THROW = re.compile(r"(?<!\d)\d{1,3}(?:\s*[+,/&-]\s*|\s+|\s+and\s+)\d{1,3}(?!\d)")
# The first colon is a time's, not a name's: after it come words, or a whole throw, or nothing.
TIMED = re.compile(r"[^:]*\d:\d\d(?:\D*|\D*[^\W\d].*|\s+\d+(?:\s?\+.*|[\s,/]+\d+))")

_NOT_NAMES = ("date", "time", "round", "game")


def is_turn(line: str) -> bool:
    """Whether a line with a colon is someone's turn, going by its shape alone."""
    name, colon, rest = line.partition(":")
    if not colon or TIMED.fullmatch(line) or name_key(name) in _NOT_NAMES:
        return False
    if is_moves(rest):
        return True
    # A turn with a slip in it, such as 1O+3, is still a turn, so that the slip is what is refused.
    mended = re.sub("[oil]", "1", rest := tidy(rest))
    return bool(
        re.search(r"\d", rest) and THROW.match(mended) and ("+" in rest or is_moves(mended))
    )


class _Split(NamedTuple):
    seat: str
    name: str  # as the line spells it
    rest: str


def split_known_name(line: str, seats: Iterable[str]) -> tuple[str, str] | None:
    """A seated player's name and the moves that follow it with no colon between."""
    by_key = {name_key(seat): seat for seat in seats}
    splits = [
        _Split(seat, line[:end], line[end:])
        for end in range(1, min(len(line), 3 * LONGEST_NAME))
        if (seat := by_key.get(name_key(line[:end]))) and not line[end - 1 : end + 1].isdigit()
    ]
    for seat, _, rest in sorted(splits, key=_likelihood, reverse=True):
        if is_moves(rest) and not re.match(r"\s*\d+\s*:\s", rest):
            return seat, rest
    return None


def _likelihood(split: _Split) -> tuple[bool, int]:
    # "Bot 1 1 5" is Bot 1's throw even beside a Bot 11, so the same spacing beats a longer name.
    return len(split.seat.split()) == len(split.name.split()), len(split.name)
