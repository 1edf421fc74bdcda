"""From a file, however it was saved, to its text."""

import codecs
import re
from pathlib import Path
from typing import BinaryIO

from dodeca.game.errors import Malformed

LARGEST_FILE = 100_000_000

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x19]")
_TOO_LARGE = f"It is over the limit of {LARGEST_FILE // 10**6} MB. Split it between two rounds."


def read_file(path: Path) -> str:
    try:
        if path.is_dir():
            raise Malformed("That is a folder. Name a scoresheet, CSV or record inside it.")
        if path.stat().st_size > LARGEST_FILE:
            raise Malformed(_TOO_LARGE)
        with path.open("rb") as stream:
            return read_stream(stream)
    except FileNotFoundError:
        raise Malformed("There is no such file. Check its name and its folder.") from None
    except OSError as error:
        raise Malformed(f"It cannot be read: {error.strerror}.") from None


def read_stream(stream: BinaryIO) -> str:
    start = stream.read(4096)
    wide = _wide_encoding(start)
    _check_is_text(start.decode(wide or "latin-1", "replace"))
    data = start + stream.read(LARGEST_FILE + 1 - len(start))
    if len(data) > LARGEST_FILE:
        raise Malformed(_TOO_LARGE)
    for encoding in [wide] if wide else ["utf-8", "cp1252"]:
        try:
            text = data.removeprefix(codecs.BOM_UTF8).decode(encoding)
        except UnicodeError:
            continue
        _check_is_text(text)
        return text
    raise Malformed("It is not text in any usual encoding. Save it again as UTF-8.")


def _wide_encoding(start: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if start.startswith(mark):
            return encoding
    # UTF-16 without a mark: most characters are ASCII, so every other byte is zero.
    even, odd = start[::2].count(0), start[1::2].count(0)
    if max(even, odd) > len(start) / 4:
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _check_is_text(text: str) -> None:
    if _CONTROLS.search(text):
        raise Malformed("It is a binary file, not text. From a spreadsheet, save it as CSV.")
