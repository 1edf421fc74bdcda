"""Printing that is safe in a pipe, in any encoding and with anyone's name in it."""

import codecs
import io
import json
import sys
import unicodedata
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rich.console import Console

_IN_ASCII = {"’": "'", "×": "x", "−": "-", "–": "-", "·": "-", "±": "+/-", "¢": "c", "→": "->"}


def make_streams_safe() -> None:
    """Never crash on a character that the console lacks."""
    codecs.register_error("nearest", _nearest)
    for stream, errors in (sys.stdin, "replace"), (sys.stdout, "nearest"), (sys.stderr, "nearest"):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=errors)


def console(*, stderr: bool = False) -> "Console":
    """A console on which text stays text: nothing in a string is read as markup."""
    from rich.console import Console

    made = Console(stderr=stderr, markup=False, emoji=False, highlight=False)
    if made.no_color:
        # Rich would still send the codes for bold and dim.
        return Console(stderr=stderr, markup=False, emoji=False, highlight=False, color_system=None)
    return made


def print_json(document: object) -> None:
    print(json.dumps(document, allow_nan=False))


def complain(message: str) -> None:
    print(message, file=sys.stderr)


def _nearest(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return "".join(map(_in_ascii, error.object[error.start : error.end])), error.end


def _in_ascii(letter: str) -> str:
    if unicodedata.category(letter) in ("Cf", "Mn"):
        return ""
    bare = unicodedata.normalize("NFKD", letter).encode("ascii", "ignore").decode()
    # An escape, unlike a question mark, keeps two names apart.
    return _IN_ASCII.get(letter) or bare or letter.encode("ascii", "backslashreplace").decode()
