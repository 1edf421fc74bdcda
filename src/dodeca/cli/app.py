"""The list of commands."""

import typer

from dodeca.cli import rules

app = typer.Typer(
    help="Double Dodecahedron: throw two d20, and beat the high total.",
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)


@app.callback()
def root() -> None:
    pass


app.command(rich_help_panel="Play")(rules.rules)
