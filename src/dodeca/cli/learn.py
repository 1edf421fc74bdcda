"""`dodeca tutorial`, `practice` and `progress`."""

import sys
from typing import Annotated

from typer import Argument, Option

from dodeca.cli.flags import Json, NoSave, Plain, Seed, Still
from dodeca.cli.sitting import is_plain, sit
from dodeca.cli.streams import print_json
from dodeca.coach.practice import Practice
from dodeca.coach.progress import progress as progress_of
from dodeca.game.names import clean_name
from dodeca.store.database import Database
from dodeca.store.notebooks import SavedNotebook
from dodeca.terminal.drawing import show
from dodeca.terminal.keyboard import Keyboard
from dodeca.terminal.plain_practice import practise
from dodeca.terminal.sitting_down import tutorial_dealer
from dodeca.view.reports.progress import next_step, practice_result, progress_report
from dodeca.view.words import YOU

Learner = Annotated[str, Argument(help="Whose progress this is.")]


def tutorial(plain: Plain = False, json: Json = False, still: Still = False) -> None:
    """Learn the game in a minute, by playing the author's own round."""
    sit(Keyboard(tutorial_dealer()), plainly=plain, json=json, still=still)


def practice(
    name: Learner = YOU,
    sprint: Annotated[bool, Option("--sprint", help="As many as you can in two minutes.")] = False,
    seed: Seed = None,
    plain: Plain = False,
    json: Json = False,
    no_save: NoSave = False,
) -> None:
    """Practise the sums that the game sets."""
    name = clean_name(name)
    with Database(None) if no_save else Database.at_home() as database:
        sitting = Practice(SavedNotebook.of_name(database, name), sprint=sprint, seed=seed)
        if is_plain(plain or json):
            practise(sitting, sys.stderr if json else sys.stdout)
        else:
            from dodeca.terminal.screens.app import Dodeca

            Dodeca(sitting).run()
            print(practice_result(sitting))
    if json:
        print_json({"asked": sitting.asked, "right": sitting.right, "level": sitting.level})


def progress(name: Learner = YOU, json: Json = False) -> None:
    """Show right answers and speed, over time and by kind of sum."""
    with Database.at_home(create=False) as database:
        notebook = SavedNotebook.of_name(database, clean_name(name))
        found, best_sprint = progress_of(notebook.answers()), notebook.best_sprint()
    if not json:
        return show(progress_report(found, best_sprint))
    return print_json(
        found._asdict()
        | {
            "kinds": {kind: score._asdict() for kind, score in found.kinds.items()},
            "stretches": [score._asdict() for score in found.stretches],
            "best_sprint": best_sprint,
            "advice": next_step(found),
        }
    )
