"""The rows of a Markdown table, as a scoresheet's lines."""

import re

from dodeca.game.tidying import tidy, whole_number
from dodeca.sheets.marks import without_emphasis

_RULE = re.compile(r"[|+\s]*:?-[-:|+\s]*")
_NAMES = ("player", "players", "name", "who")
_TOTALS = ("total", "sum", "score", "points", "result")
_ASIDES = ("#", "no", "no.", "round", "turn", "time", "date", "note", "notes", "comment")


def is_rule(line: str) -> bool:
    """Whether this is the `|---|---|` under a table's heading."""
    return "|" in line and _RULE.fullmatch(line) is not None


def cells_of(row: str) -> list[str]:
    return [cell.strip() for cell in re.split(r"(?<!\\)\|", row.strip().removesuffix("|"))[1:]]


def columns_of(heading: str) -> list[str]:
    return [tidy(without_emphasis(cell)) for cell in cells_of(heading)]


def names_its_players(columns: list[str]) -> bool:
    return any(column in _NAMES for column in columns)


def as_turn(row: str, columns: list[str]) -> str:
    """`Ada: 3+5 | 2+9` for `| Ada | 3+5 | 2+9 |`. The heading says which cells are not throws."""
    cells = cells_of(row)
    padded = columns + [""] * (len(cells) - len(columns))
    kept = [(c, cell) for c, cell in zip(padded, cells, strict=False) if cell and c not in _ASIDES]
    if len(kept) < 2:
        return kept[0][1] if kept else ""
    (column, name), *rest = kept
    if column not in _NAMES and not re.search(r"[^\d\s+,/|=.-]", name):
        return row  # a number or a throw, where the name should be
    chances = [cell for column, cell in rest if column not in _TOTALS]
    totals = [f" = {cell}" for column, cell in rest if column in _TOTALS]
    has_a_cell_for_each_die = whole_number(without_emphasis("".join(chances[:1]))) is not None
    moves = (" " if has_a_cell_for_each_die else " | ").join(chances)
    return f"{name.removesuffix(':')}: {moves}{''.join(totals)}"
