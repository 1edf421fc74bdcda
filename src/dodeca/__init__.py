"""Double Dodecahedron. What this module and `dodeca.odds` export is the whole public API."""

import importlib
from typing import TYPE_CHECKING, Any

from dodeca.game.errors import Refusal
from dodeca.game.rules import Rules

__all__ = ["Refusal", "Rules", "odds", "score"]


def score(text: str) -> dict[str, Any]:
    """Referee the text of a scoresheet, CSV or record, and give its record."""
    from dodeca.sheets.read import read_text
    from dodeca.sheets.record import record_of

    return record_of(read_text(text).history)


if TYPE_CHECKING:
    from dodeca import odds
else:

    def __getattr__(name: str) -> object:
        # The odds need NumPy, which most commands can start without.
        if name == "odds":
            return importlib.import_module("dodeca.odds")
        raise AttributeError(f"module 'dodeca' has no attribute {name!r}")
