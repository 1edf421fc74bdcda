"""The marks that chats, notes and Markdown put round a line, and taking them off."""

import re
from collections.abc import Iterator

from dodeca.sheets.stamps import ANY, CLOCK, SURE
from dodeca.sheets.turn import is_moves

_MOST_MARKS = 12

_DIRECTION = re.compile("[\u200e\u200f\u061c\u202a-\u202e\u2066-\u2069]")
_LIST_OF_NAMES = re.compile(r"(?:players|bots)\s*[:=]|players\s[^：]*[,;\t][^：]*$", re.IGNORECASE)
_WIDE_HEADER = re.compile(r"(players|bots)\s*：", re.IGNORECASE)
_STAMP_FIRST = re.compile(rf"(?P<open>[\[(])?{ANY}(?(open)[\])]|(?=\W))[\s:,|–—-]*", re.IGNORECASE)
_NAME = r"(?P<name>[^:]{1,60}?)[\s,–—-]{1,5}"
_STAMP_AFTER_NAME = re.compile(
    rf"{_NAME}[\[(]?(?:{SURE}|{CLOCK}(?=[\])]?:\s))[\])]?(?::|\s)\s*(?=\S)", re.IGNORECASE
)
_CLOCK_AFTER_NAME = re.compile(rf"{_NAME}(?=[\[(]?{CLOCK}[\])]?\s+\d+\s?\+)")
_STAMP_LAST = re.compile(rf"{_NAME}[\[(]?{ANY}[\])]?:?", re.IGNORECASE)
_LIST_MARK = re.compile(
    r"(?:[-*+–—~]\s|[-–—](?=[^\W\d_])|[>•◦‣⁃▪▫●○■□·・☐☑☒✓✔✅]\ufe0f?|\[[ xX]\]|[a-z]\)\s"
    r"|[(（]?\d{1,6}(?:[.)．）、]|\s[-–]\s)(?!\d)|\d{1,6}(?:\t|:\s)(?=[^\W\d][^:]{0,40}:))\s*(?=\S)"
)
_EMPHASIS = re.compile(r"(\*{1,3}|_{1,3}|`)([^\s*].{0,500}?)(?<!\s)\1(?![^\W\d])")
_NICKNAME = re.compile(r"<([^<>:]{1,40})>\s(?!\s*:)")


def forms_of(line: str) -> Iterator[str]:
    """The line as it is, and again as each mark comes off it, the outermost first."""
    for _ in range(_MOST_MARKS):
        yield line
        if _LIST_OF_NAMES.match(line):  # its names are kept to the letter
            return
        barer = next((less for peel in _PEELS if (less := peel(line).strip()) != line), None)
        if not barer:
            return
        line = barer


def without_emphasis(text: str) -> str:
    """For a value that is not a name, and so has no use for these marks."""
    return re.sub(r"[*`]|\b_+|_+\b", "", text)


def has_stamp_first(line: str) -> bool:
    line = _DIRECTION.sub("", line)
    return _without_first_stamp(line) != line


def name_before_stamp(line: str) -> str | None:
    """Ada, for `Ada — Today at 8:02 PM` or `Ada, [06.03.2025 20:02]`."""
    heading = _STAMP_LAST.fullmatch(line)
    return heading["name"] if heading else None


def _without_first_stamp(line: str) -> str:
    if (stamp := _STAMP_FIRST.match(line)) is None:
        return line
    rest = line[stamp.end() :]
    # 20:17 4 is a throw by someone called 20.
    has_name = not is_moves(rest) or re.match(r"[^:]+:\s", rest)
    return rest if stamp["open"] or has_name else line


def _without_stamp_after_name(line: str) -> str:
    found = _STAMP_AFTER_NAME.match(line) or _CLOCK_AFTER_NAME.match(line)
    if (
        found
        and is_moves(moves := line[found.end() :])
        and not re.search(r"\d\W+\d", found["name"])
    ):
        return f"{found['name']}: {moves}"
    return line


def _with_plain_colon(line: str) -> str:
    start, colon, rest = line.partition(":")
    return start.replace("：", ":", 1) + colon + rest


def _at_start(mark: re.Pattern[str], replacement: str, line: str) -> str:
    found = mark.match(line)
    return found.expand(replacement) + line[found.end() :] if found else line


_PEELS = (
    lambda line: _at_start(_WIDE_HEADER, r"\1:", line),
    lambda line: _DIRECTION.sub("", line),
    _without_first_stamp,
    lambda line: _at_start(_LIST_MARK, "", line),
    lambda line: _at_start(_EMPHASIS, r"\2", line),
    lambda line: _at_start(_NICKNAME, r"\1: ", line) if ":" not in line else line,
    _without_stamp_after_name,
    _with_plain_colon,
)
