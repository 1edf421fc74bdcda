"""A QR code in characters."""

import os
from itertools import zip_longest

import segno
from rich.text import Text


def qr_code(url: str, *, ascii_only: bool = False) -> Text:
    """It sets its own black and white, so it scans on a dark terminal or a light one."""
    rows = [list(row) for row in segno.make_qr(url).matrix_iter(border=4)]
    if os.environ.get("NO_COLOR") and not _has_light_background():
        # The terminal's own ink is light, so it must draw the light squares.
        rows = [[not dark for dark in row] for row in rows]
    if ascii_only:
        lines = ["".join("##" if inked else "  " for inked in row) for row in rows]
    else:
        pairs = zip_longest(rows[::2], rows[1::2], fillvalue=rows[0])
        lines = ["".join(" ▄▀█"[2 * a + b] for a, b in zip(*pair, strict=True)) for pair in pairs]
    return Text("\n", no_wrap=True).join(Text(line, "#000000 on #ffffff") for line in lines)


def _has_light_background() -> bool:
    """Some terminals say so, as `0;15`. Most of those that do not are dark."""
    return os.environ.get("COLORFGBG", "").rpartition(";")[2] in ("7", "15")
