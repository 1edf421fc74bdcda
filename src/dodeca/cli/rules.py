"""`dodeca rules`."""

from dataclasses import asdict, replace

from dodeca.cli.flags import Cash, Json, with_rules_and_stakes
from dodeca.cli.streams import print_json
from dodeca.game.terms import Overrides, Terms
from dodeca.terminal.drawing import show
from dodeca.view.reports.rules import explain


@with_rules_and_stakes
def rules(overrides: Overrides, cash: Cash = None, json: Json = False) -> None:
    """Explain the game, with any house rules and stakes."""
    terms = replace(overrides.apply(Terms()), cash=bool(cash))
    report = explain(terms)
    if json:
        text = [line for section in report for line in section.text]
        print_json({"rules": asdict(terms.rules), "stakes": str(terms.stakes), "text": text})
    else:
        show(report)
