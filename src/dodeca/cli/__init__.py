"""The `dodeca` command. Each module here parses, calls and prints.

Commands import what they need when they run, so that no command pays for another's libraries.
"""

import os
import sys

from dodeca.cli.app import app
from dodeca.cli.output import complain, make_streams_safe
from dodeca.game.errors import Refusal


def main() -> None:
    make_streams_safe()
    try:
        try:
            app(prog_name="dodeca")
        finally:
            sys.stdout.flush()
    except Refusal as refusal:
        complain(str(refusal))
        sys.exit(1)
    except BrokenPipeError:
        # The reader has gone. Python flushes once more on its way out, so give it somewhere to.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
