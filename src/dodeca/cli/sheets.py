"""`dodeca score`, `import` and `export`."""

import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from dodeca.cli.flags import Json, with_rules_and_stakes
from dodeca.cli.saved import TableName, saved_tables
from dodeca.cli.streams import complain, print_json
from dodeca.game.errors import Malformed
from dodeca.game.history import History
from dodeca.game.terms import Overrides
from dodeca.sheets import write
from dodeca.sheets.read import read_path
from dodeca.sheets.record import record_text
from dodeca.store.output import replacing
from dodeca.terminal.drawing import show
from dodeca.view.reports.history import rounds_report
from dodeca.view.words import count

File = Annotated[str, Argument(help="A scoresheet, CSV or record; - is standard input.")]

_ROUNDS_SHOWN = 200


@with_rules_and_stakes
def score(overrides: Overrides, file: File, json: Json = False) -> None:
    """Referee a scoresheet, CSV or record."""
    history = _read(file, overrides)
    if json:
        sys.stdout.writelines(record_text(history))
    else:
        show(rounds_report(history, _ROUNDS_SHOWN))


@with_rules_and_stakes
def import_(
    overrides: Overrides,
    file: File,
    table: Annotated[str, Option(help="A name for the new table.")],
    json: Json = False,
) -> None:
    """Save whatever `score` reads as a new table."""
    history = _read(file, overrides)
    with saved_tables(create=True) as tables:
        log = tables.create(table, history.facts())
    finished = sum(round.turn is None for round in history.rounds)
    if json:
        print_json({"name": log.name, "rounds": finished})
    else:
        print(f"Saved {log.name}, with {count(finished, 'finished round')}.")


def export(
    table: TableName,
    csv: Annotated[bool, Option("--csv", help="As CSV, for a spreadsheet.")] = False,
    json: Annotated[bool, Option("--json", help="As the record.")] = False,
    output: Annotated[Path | None, Option(metavar="FILE", help="Write here.")] = None,
) -> None:
    """Write a table as a scoresheet, CSV or record."""
    if csv and json:
        raise Malformed("Choose one of --csv and --json.")
    if output and not (csv or json):
        csv, json = (output.suffix.lower() == suffix for suffix in (".csv", ".json"))
    with saved_tables() as tables:
        data = write.export(
            tables.get(table).history(), "csv" if csv else "json" if json else "txt"
        )
    if output is None or output == Path("-"):
        # A file format is always UTF-8, whatever the console's encoding.
        sys.stdout.buffer.write(data)
        return
    with replacing(output) as draft:
        draft.write_bytes(data)
    complain(f"Wrote {output}.")


def _read(file: str, overrides: Overrides) -> History:
    history, warnings = read_path(file, overrides)
    for warning in warnings:
        complain(f"Warning: {warning}")
    return history
