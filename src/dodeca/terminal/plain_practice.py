"""Practice in plain mode."""

import asyncio
import sys
from contextlib import suppress
from typing import TextIO

from dodeca.coach.practice import SPRINT_SECONDS, Practice
from dodeca.game.errors import Refusal
from dodeca.terminal.plain import read_line, say
from dodeca.view.reports.progress import practice_result


def practise(practice: Practice, out: TextIO) -> None:
    clock = f" You have {SPRINT_SECONDS // 60} minutes." if practice.seconds_left else ""
    say(out, f"Type each answer, and quit when you have had enough.{clock}")
    with asyncio.Runner() as runner, suppress(KeyboardInterrupt):
        while not practice.over:
            if practice.quiz.stage == "shown":
                say(out, *runner.run(practice.answer("")))
                continue
            say(out, practice.quiz.question)
            if (line := read_line()) is None:
                break
            try:
                say(out, *runner.run(practice.answer(line)))
            except Refusal as refusal:
                say(sys.stderr, str(refusal))
    say(out, practice_result(practice))
