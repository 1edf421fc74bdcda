"""One line of a scoresheet, after the name: faces, passes, and the marks that check them."""

import re
import unicodedata

from dodeca.game.errors import Illegal, Malformed, quoted
from dodeca.game.names import fenced
from dodeca.game.round import Round, Source
from dodeca.game.throw import Throw
from dodeca.sheets.referee import Referee

_TOKEN = re.compile(r"(?P<face>\d+)|=\s*(?P<total>\d+)|(?P<word>[^\W\d_]+)|(?P<mark>[|=])")
_PASS = ("pass", "passes", "passed")
_FILLER = ("and", "then", "plus")


def is_moves(text: str) -> bool:
    """Whether the text holds moves and nothing else."""
    tokens = list(_TOKEN.finditer(_plain(text)))
    words = [token["word"] for token in tokens if token["word"]]
    has_move = any(token["face"] or token["word"] in _PASS for token in tokens)
    return has_move and all(word in _PASS + _FILLER for word in words)


class Turn:
    """Reads one player's line into the referee."""

    def __init__(self, referee: Referee, player: str, source: Source | None) -> None:
        self._referee, self._player, self._source = referee, player, source
        self._rules = (referee.round or referee).terms.rules
        self._faces: list[int] = []
        self._round: Round | None = None  # after this line's latest move

    def read(self, text: str) -> None:
        for token in _TOKEN.finditer(_plain(text)):
            if token["face"]:
                self._face(_number(token["face"]))
            elif token["word"] not in _FILLER:
                self._end_throw()
                self._mark(token)
        self._end_throw()
        if self._round is None:
            raise Malformed(f"{fenced(self._player)} has no throw here. Add the faces, like 5+3.")

    def _face(self, face: int) -> None:
        self._faces.append(face)
        if len(self._faces) == self._rules.dice:
            self._move(Throw(*self._faces))
            self._faces.clear()

    def _end_throw(self) -> None:
        if self._faces:
            self._rules.check(Throw(*self._faces))

    def _mark(self, token: re.Match[str]) -> None:
        if token["word"] in _PASS:
            self._move(None)
        elif token["total"]:
            self._check_total(_number(token["total"]))
        elif token["mark"] != "|":
            raise Malformed(
                f"{quoted(token[0])} cannot be read here. A turn holds faces, pass, | and = N; "
                "put # before a comment."
            )
        elif (round := self._referee.round) and round.chain:
            raise Illegal(
                f"{fenced(round.queue[0])} threw {round.chain[-1]}, so must throw again: "
                "the chance cannot end at this |."
            )

    def _move(self, throw: Throw | None) -> None:
        if self._round and self._round.turn != self._round.plays[-1].player:
            what = "The round" if self._round.winner else f"{fenced(self._player)}'s turn"
            raise Illegal(
                f"{what} ended at {self._round.plays[-1].throw or 'the pass'}, but the line goes "
                "on. Check the faces, or move the rest to the line that it belongs on."
            )
        self._round = self._referee.move(self._player, throw, self._source)

    def _check_total(self, claimed: int) -> None:
        play = self._round.plays[-1] if self._round else None
        if play is None or play.throw is None:
            raise Malformed(f"= {claimed} has no throw before it. Give the faces, like 5+3 = 8.")
        if claimed not in (play.throw.points, play.total):
            sums = f"{play.throw} is {play.throw.points}"
            if play.total != play.throw.points:
                sums += f" and the chance's total is {play.total}"
            raise Illegal(f"{sums}, not {claimed}. Correct the total or the faces.")


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).lower()


def _number(digits: str) -> int:
    if len(digits) > 9:
        raise Malformed(f"{quoted(digits)} is too long to be a face or a total.")
    return int(digits)
