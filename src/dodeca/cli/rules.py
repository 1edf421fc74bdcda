"""`dodeca rules`."""

from dodeca.cli.flags import Json, with_rules_and_stakes
from dodeca.game.terms import Overrides


@with_rules_and_stakes
def rules(overrides: Overrides, json: Json = False) -> None:
    """Explain the game, with any house rules and stakes."""
    print(overrides)
