"""Reading a scoresheet: telling its headers, turns, titles and labels apart."""

import difflib
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property
from typing import Any, NamedTuple

from dodeca.game.errors import Malformed, Refusal, quoted
from dodeca.game.goal import is_meant_as_goal, parse_goal
from dodeca.game.names import HEADER_WORDS, LONGEST_NAME, find_name, name_key
from dodeca.game.round import Source
from dodeca.game.rules import Rules, parse_rules
from dodeca.sheets.headers import with_header
from dodeca.sheets.referee import Referee
from dodeca.sheets.turn import TurnReader, is_moves

LONGEST_LINE = 1_000_000
MOST_TITLES = 100
SOURCES: dict[str, Source | None] = {"typed": "typed", "program": "program", "usual": None}

_HEADER = re.compile(
    rf"(?P<word>{'|'.join(HEADER_WORDS)})(?:\s*[:=]|[\s,;])\s*(?P<text>.*)", re.IGNORECASE
)
_MATCH = re.compile(r"match(?:\s*[:=]|\s)([^:]*)", re.IGNORECASE)
_LABEL = re.compile(r"(?:\W*(?:round|game)\W*(?:\d+|[a-z]{1,9}))?[\W_]*", re.IGNORECASE)
_THROW = re.compile(r"(?<!\d)\d{1,3}(?:\s*[+,/&-]\s*|\s+|\s+and\s+)\d{1,3}(?!\d)")
_TIME = re.compile(r"[^:]*\d:\d\d(?:\D*|\D*[^\W\d].*)")


def read_scoresheet(lines: list[str], referee: Referee) -> None:
    _Scoresheet(lines, referee).read()


class _Scoresheet:
    def __init__(self, lines: list[str], referee: Referee) -> None:
        self._lines, self._referee = lines, referee
        self._source: Source | None = None
        self._turns = TurnReader(referee)
        self._rules: dict[str, Any] = {}  # from the rules headers since the last turn
        self._titles = 0

    def read(self) -> None:
        self._referee.seat_in_order(_throwers(self._lines))
        with self._referee.at("line 1") as place:
            for number, line in enumerate(self._lines, 1):
                if line := _bare(line):
                    place.name = f"line {number}"
                    self._line(line)

    @cached_property
    def _used(self) -> set[str]:
        return {_bare(line).partition(":")[0] for line in self._lines if ":" in line}

    def _line(self, line: str) -> None:
        if len(line) > LONGEST_LINE:
            raise Malformed(f"It is over the limit of {LONGEST_LINE:,} characters.")
        name, colon, rest = line.partition(":")
        seats = self._referee.stated.seats
        maybe_title = not (colon or self._referee.has_moves)
        if goal := _goal_in(line, seats):
            self._header("match", goal, maybe_title)
        elif colon and (name in seats or find_name(name, seats)):
            self._turn(name, rest)
        elif turn := _split_known_name(line, seats):
            self._turn(*turn)
        elif header := _HEADER.fullmatch(line):
            self._header(header["word"].lower(), header["text"], maybe_title)
        elif _LABEL.fullmatch(line):
            return
        elif _is_turn(line):
            self._turn(name, rest)
        elif colon and _is_like_a_header(name) and not _TIME.fullmatch(line):
            raise Malformed(
                f"{quoted(name.strip())} is not a player or a header. The headers are "
                f"{', '.join(HEADER_WORDS)}, match; put # before a title or a comment."
            )
        elif self._referee.has_moves:
            raise Malformed(
                f"{quoted(line)} cannot be read. A turn is a player's name and the faces, like "
                "Ada: 17+4; put # before a comment."
            )
        else:
            self._title(line)

    def _title(self, line: str) -> None:
        self._titles += 1
        if self._titles > MOST_TITLES:
            raise Malformed(f"No turn has come in {MOST_TITLES} lines. Is this a scoresheet?")
        if _THROW.search(line):
            self._referee.warn(
                f"{quoted(line)} was taken as a title, but looks like a throw. "
                "If it is one, check the name and put a colon after it."
            )

    def _turn(self, name: str, moves: str) -> None:
        self._rules = {}
        self._turns.read(name.strip(), moves, self._source)

    def _header(self, header: str, text: str, maybe_title: bool) -> None:
        referee = self._referee
        try:
            if header == "source":
                self._source = parse_source(text)
            elif header == "match":
                referee.state_goal(parse_goal(text))
            elif header == "rules":
                self._rules = parse_rules(text, earlier=self._rules)
                referee.state(replace(referee.stated, rules=Rules(**self._rules)))
            else:
                referee.state(with_header(referee.stated, header, text, lambda: self._used))
        except Refusal as refusal:
            if not maybe_title:
                raise
            referee.warn(f"This was taken as a title, not a {header} header. {refusal}")


def parse_source(text: str) -> Source | None:
    if (word := text.strip().lower()) not in SOURCES:
        raise Malformed(f"source is one of {', '.join(SOURCES)}, not {quoted(text.strip())}.")
    return SOURCES[word]


def _goal_in(line: str, seats: Iterable[str]) -> str | None:
    """The text of a `match` header. Match is also a legal name, and a likely word in a title."""
    if (header := _MATCH.fullmatch(line)) is None:
        return None
    is_nothing_else = ":" in line and not (find_name("match", seats) or _is_turn(line))
    return header[1] if is_meant_as_goal(header[1]) or is_nothing_else else None


def _bare(line: str) -> str:
    return line.partition("#")[0].strip().replace("：", ":")


def _throwers(lines: list[str]) -> Iterator[tuple[str, str]]:
    """The names that begin turns, each with its place, as far as the first list of players."""
    seen = set()
    for number, line in enumerate(map(_bare, lines), 1):
        name, colon, _ = line.partition(":")
        if name in seen or len(line) > LONGEST_LINE:
            continue
        if colon and name_key(name) not in HEADER_WORDS and _is_turn(line):
            seen.add(name)
            yield f"line {number}", name
        elif (
            line[:7].lower() == "players" and _HEADER.fullmatch(line) and re.search("[,;\t:]", line)
        ):
            return


def _is_turn(line: str) -> bool:
    """Whether a line with a colon is someone's turn, going by its shape alone."""
    name, colon, rest = line.partition(":")
    if not colon or _TIME.fullmatch(line) or name_key(name) in ("date", "time", "round", "game"):
        return False
    return is_moves(rest) or bool(_THROW.match(rest.strip()) and "+" in rest)


def _is_like_a_header(words: str) -> bool:
    parts = words.lower().split()
    near = (difflib.get_close_matches(part[:20], HEADER_WORDS, cutoff=0.8) for part in parts[:9])
    return len(parts) == 1 or any(near)


class _Split(NamedTuple):
    seat: str
    name: str  # as the line spells it
    rest: str


def _likelihood(split: _Split) -> tuple[bool, int]:
    # "Bot 1 1 5" is Bot 1's throw even beside a Bot 11, so the same spacing beats a longer name.
    return len(split.seat.split()) == len(split.name.split()), len(split.name)


def _split_known_name(line: str, seats: Iterable[str]) -> tuple[str, str] | None:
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
