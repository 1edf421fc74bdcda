"""The ways in which a bot can play. They differ only in when they pass."""

from typing import Literal, get_args

Style = Literal["best", "bold", "timid"]

STYLES: tuple[Style, ...] = get_args(Style)
