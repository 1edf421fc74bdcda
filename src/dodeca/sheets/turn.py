"""One line of a scoresheet, after the name: faces, passes, and the marks that check them."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache

from dodeca.game.errors import Illegal, Malformed, quoted
from dodeca.game.names import fenced
from dodeca.game.round import Round, Source
from dodeca.game.throw import Throw
from dodeca.sheets.referee import Referee

_TOKEN = re.compile(r"(?P<face>\d+)|=\s*(?P<total>\d+)|(?P<word>[^\W\d_]+)|=")
_PASS = ("pass", "passes", "passed")
_FILLER = ("and", "then", "plus")
_MOST_DIGITS = 9

# A throw, a claimed total, None for a pass, or a fault to raise once the moves before it are made.
_Item = Throw | int | None | Malformed


def is_moves(text: str) -> bool:
    """Whether the text holds moves and nothing else."""
    tokens = list(_TOKEN.finditer(_plain(text)))
    words = [token["word"] for token in tokens if token["word"]]
    has_move = any(token["face"] or token["word"] in _PASS for token in tokens)
    return has_move and all(word in _PASS + _FILLER for word in words)


class TurnReader:
    """Reads players' lines into the referee."""

    def __init__(self, referee: Referee) -> None:
        self._referee = referee
        # A long sheet says "3+9 = 12" thousands of times, so each wording is parsed once.
        self._items = lru_cache(maxsize=32_768)(lambda text, dice: tuple(_items(text, dice)))

    def read(self, player: str, text: str, source: Source | None) -> None:
        referee = self._referee
        rules = (referee.round or referee).terms.rules
        dice = rules.dice
        round: Round | None = None  # after this line's latest move
        for bars, chance in enumerate(_plain(text).split("|")):
            if bars and referee.round and referee.round.chain:
                raise _chance_goes_on(referee.round)
            for item in self._items(chance.strip(), dice):
                if isinstance(item, Throw) or item is None:
                    if item and len(item) < dice:
                        rules.check(item)
                    if round and round.turn != round.plays[-1].player:
                        raise _turn_is_over(round, player)
                    round = referee.move(player, item, source)
                elif isinstance(item, int):
                    _check_total(round, item)
                else:
                    raise item
        if round is None:
            raise Malformed(f"{fenced(player)} has no throw here. Add the faces, like 5+3.")


def _items(chance: str, dice: int) -> Iterator[_Item]:
    """What stands between two bars, in order. A throw that is cut short has too few faces."""
    faces: list[int] = []
    for face, total, word in _TOKEN.findall(chance):
        if word in _FILLER:
            continue
        if faces and not face:
            yield Throw(*faces)
            faces.clear()
        if len(face or total) > _MOST_DIGITS:
            yield Malformed(f"{quoted(face or total)} is too long to be a face or a total.")
            return
        if face:
            faces.append(int(face))
            if len(faces) == dice:
                yield Throw(*faces)
                faces.clear()
        elif total:
            yield int(total)
        elif word in _PASS:
            yield None
        else:
            yield Malformed(
                f"{quoted(word or '=')} cannot be read here. A turn holds faces, pass, | and = N; "
                "put # before a comment."
            )
            return
    if faces:
        yield Throw(*faces)


def _chance_goes_on(round: Round) -> Illegal:
    return Illegal(
        f"{fenced(round.queue[0])} threw {round.chain[-1]}, so must throw again: "
        "the chance cannot end at this |."
    )


def _turn_is_over(round: Round, player: str) -> Illegal:
    what = "The round" if round.winner else f"{fenced(player)}'s turn"
    return Illegal(
        f"{what} ended at {round.plays[-1].throw or 'the pass'}, but the line goes on. "
        "Check the faces, or move the rest to the line that it belongs on."
    )


def _check_total(round: Round | None, claimed: int) -> None:
    play = round.plays[-1] if round else None
    if play is None or play.throw is None:
        raise Malformed(f"= {claimed} has no throw before it. Give the faces, like 5+3 = 8.")
    if claimed != play.total and claimed != play.throw.points:
        sums = f"{play.throw} is {play.throw.points}"
        if play.total != play.throw.points:
            sums += f" and the chance's total is {play.total}"
        raise Illegal(f"{sums}, not {claimed}. Correct the total or the faces.")


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).lower()
