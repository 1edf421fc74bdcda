"""What a report is made of. Every figure carries its numbers as text too."""

from dataclasses import dataclass, field
from typing import Literal

MOST_POINTS = 120


@dataclass(frozen=True)
class Bar:
    label: str
    value: float
    text: str


@dataclass(frozen=True)
class Bars:
    """With a band, the range in which chance would put any one bar."""

    bars: list[Bar]
    band: tuple[float, float] | None = None
    type: Literal["bars"] = "bars"


@dataclass(frozen=True)
class Trend:
    """Lines over a common run of points. A band is a distance either side of zero."""

    lines: dict[str, list[float]]
    start: str
    end: str
    unit: Literal["money", "number"] = "number"
    band: list[float] | None = None
    type: Literal["trend"] = "trend"


@dataclass(frozen=True)
class Grid:
    """The first column names each row. The others are figures, unless `words` is set."""

    columns: list[str]
    rows: list[list[str]]
    words: bool = False
    type: Literal["grid"] = "grid"


@dataclass(frozen=True)
class Section:
    title: str
    text: list[str] = field(default_factory=list)
    figure: Bars | Trend | Grid | None = None


Report = list[Section]


def thinned(values: list[float] | list[int]) -> list[float]:
    """As many evenly spaced points as a chart can show, the first and last among them."""
    points = min(len(values), MOST_POINTS)
    return [values[index * (len(values) - 1) // max(points - 1, 1)] for index in range(points)]
