"""Double Dodecahedron. What this module and `dodeca.odds` export is the whole public API."""

from dodeca.game.errors import Refusal
from dodeca.game.rules import Rules

__all__ = ["Refusal", "Rules"]
