"""From lines as they were pasted, out of a chat, a list or a table, to a scoresheet's own."""

import re
from collections.abc import Callable, Collection, Iterator

from dodeca.game.names import find_name
from dodeca.game.tidying import tidy
from dodeca.sheets import markdown
from dodeca.sheets.headers import HEADERS
from dodeca.sheets.marks import forms_of, has_stamp_first, name_before_stamp
from dodeca.sheets.stamps import is_stamp
from dodeca.sheets.throwers import THROW, is_turn, split_known_name
from dodeca.sheets.turn import is_moves

LONGEST_LINE = 1_000_000

_HEADER = re.compile(rf"\s*(?:{'|'.join(HEADERS)})\s*[:：]", re.IGNORECASE)
_COLON_OF_A_TIME = re.compile(r"[^:]*\d:\d\d")
_DAY_AND_MONTH = re.compile(r"\d+[./]\d+\.?")


def without_comment(line: str) -> str:
    return line.partition("#")[0].strip()


class Pasted:
    """Gives each line that says something, with its number, bare of comments and marks.

    A name may itself look like a mark, as `1. Ada` does. So marks come off only until the line
    begins with one of the `seats`, which may change as the lines are read.
    """

    def __init__(self, lines: list[str], seats: Callable[[], Collection[str]]) -> None:
        self._lines, self._seats = lines, seats
        self._sender: str | None = None  # in a chat, whose message goes on below
        self._columns: list[str] = []  # of the latest table

    def __iter__(self) -> Iterator[tuple[int, str]]:
        for number, whole in enumerate(self._lines, 1):
            if not (line := without_comment(whole)):
                continue
            name, colon, _ = line.partition(": ")
            if (colon and name in self._seats()) or len(line) > LONGEST_LINE:
                self._sender = None
                yield number, line
            elif line := self._bare(number, line):
                yield number, line

    def _bare(self, number: int, line: str) -> str:
        seats, sender = self._seats(), self._sender
        self._sender = None
        if line.startswith("|") and not _seated_form([line], seats):
            line = self._table_row(number, line)
        forms = list(forms_of(line))
        bare = forms[-1]
        if name := self._heads_a_message(number, line, bare):
            self._sender = name
            return ""
        bare = _seated_form(forms, seats) or bare
        name, colon, message = bare.partition(":")
        if colon and has_stamp_first(line):
            self._sender = name
            return message.strip() if _HEADER.match(message) else bare
        if sender and _is_a_throw_alone(bare) and not split_known_name(bare, seats):
            self._sender = sender
            return f"{sender}: {bare}"
        return "" if is_stamp(bare) and not _seated_form([bare], seats) else bare

    def _table_row(self, number: int, line: str) -> str:
        if markdown.is_rule(line):
            return ""
        if markdown.is_rule(self._line_after(number)):
            columns = markdown.columns_of(self._lines[number - 1])  # # may head a column
            if markdown.names_its_players(columns) or not is_turn(markdown.as_turn(line, [])):
                self._columns = columns
                return ""
            self._columns = []
        return markdown.as_turn(line, self._columns)

    def _heads_a_message(self, number: int, line: str, bare: str) -> str | None:
        """The sender, if this is their name and a time, with their message on the lines below."""
        name = name_before_stamp(bare) or (has_stamp_first(line) and ":" not in bare and bare)
        if not name or is_stamp(bare) or is_moves(name) or split_known_name(name, self._seats()):
            return None
        below = self._line_after(number)
        if _is_a_throw_alone(below) and not split_known_name(below, self._seats()):
            return None if THROW.search(name) else name
        is_a_turn = split_known_name(bare, self._seats())  # Ada 8:15
        return None if is_a_turn else find_name(name, self._seats())

    def _line_after(self, number: int) -> str:
        following = map(without_comment, self._lines[number : number + 3])
        return next(filter(None, following), "")


def _seated_form(forms: list[str], seats: Collection[str]) -> str | None:
    """The fullest form that begins with a seated name, with a colon put after that name."""
    if ":" not in forms[0] and (turn := _with_colon(forms[0], seats)):
        return turn
    for form in forms:
        name, colon, _ = form.partition(":")
        if colon and find_name(name, seats) and not _COLON_OF_A_TIME.match(form):
            return form
    return next(filter(None, (_with_colon(form, seats) for form in forms)), None)


def _with_colon(line: str, seats: Collection[str]) -> str | None:
    turn = None if _HEADER.match(line) else split_known_name(line, seats)
    return ": ".join(turn) if turn else None


def _is_a_throw_alone(line: str) -> bool:
    words = tidy(line)
    if is_stamp(words) or _DAY_AND_MONTH.fullmatch(words) or re.match(r"[^:]*:\s", words):
        return False
    return is_moves(words) and bool(THROW.search(words) or "pass" in words)
