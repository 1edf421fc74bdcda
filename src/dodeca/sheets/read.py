"""Refereeing a scoresheet, CSV or record, whichever it turns out to be."""

import re
import sys
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from dodeca.game.errors import Refusal
from dodeca.game.history import History
from dodeca.game.terms import Overrides
from dodeca.sheets.record import read_record
from dodeca.sheets.referee import Referee
from dodeca.sheets.rows import find_heading, read_rows
from dodeca.sheets.scoresheet import read_scoresheet
from dodeca.sheets.text import Decoded, read_file, read_stream


class Reading(NamedTuple):
    history: History
    warnings: list[str]


def read_text(text: str, overrides: Overrides | None = None) -> Reading:
    referee = Referee(overrides or Overrides())
    # Joining files leaves byte-order marks inside, and pasting from a chat leaves code fences.
    text = re.sub(r"(?m)^```[a-z]*(?=\r?$)", "", text.replace("\ufeff", "").rstrip("\x1a"))
    if re.match(r'\s*\{\s*["}]', text):
        read_record(text, referee)
    elif heading := find_heading(lines := _lines(text)):
        read_rows(lines, heading, referee)
    else:
        read_scoresheet(lines, referee)
    return Reading(referee.history(), referee.warnings)


def _lines(text: str) -> list[str]:
    return text.replace("\r\n", "\n").replace("\r", "\n").split("\n")


def read_path(path: str, overrides: Overrides, encoding: str | None = None) -> Reading:
    """Read a file, or for `-` standard input. Every message starts with its name."""
    if path == "-":
        return _named("standard input", lambda: read_stream(sys.stdin.buffer, encoding), overrides)
    name = path if path.isprintable() else repr(path)
    return _named(name, lambda: read_file(Path(path), encoding), overrides)


def _named(name: str, load: Callable[[], Decoded], overrides: Overrides) -> Reading:
    def placed(message: str) -> str:
        return f"{name}{',' if message[0].islower() else ':'} {message}"

    doubts: list[str] = []
    try:
        text, doubt = load()
        doubts = [doubt] if doubt else []
        history, warnings = read_text(text, overrides)
    except Refusal as refusal:
        message = "\n".join(map(placed, [str(refusal), *doubts]))
        raise type(refusal)(message, refusal.code) from None
    return Reading(history, list(map(placed, [*doubts, *warnings])))
