"""Double Dodecahedron. What this module and `dodeca.odds` export is the whole public API."""

import importlib
from typing import TYPE_CHECKING, Any

from dodeca.game.errors import Refusal
from dodeca.game.rules import Rules

__all__ = ["Game", "Refusal", "Rules", "odds", "score"]


def score(text: str) -> dict[str, Any]:
    """Referee the text of a scoresheet, CSV or record, and give its record."""
    from dodeca.sheets.read import read_text
    from dodeca.sheets.record import record_of

    return record_of(read_text(text).history)


if TYPE_CHECKING:
    from dodeca import odds
    from dodeca.embedded import Game
else:

    def __getattr__(name: str) -> object:
        # Every command imports this module, and most can start without these two.
        if name == "odds":
            return importlib.import_module("dodeca.odds")
        if name == "Game":
            return importlib.import_module("dodeca.embedded").Game
        raise AttributeError(f"module 'dodeca' has no attribute {name!r}")
