"""Practice in plain mode."""

import asyncio
import sys
from contextlib import suppress
from typing import TextIO

from dodeca.coach.practice import SPRINT_SECONDS, Practice
from dodeca.game.errors import Refusal
from dodeca.terminal.plain import read_line, say
from dodeca.terminal.working import MOST_SPOTS, on_one_line
from dodeca.view.practice import PracticeState, result
from dodeca.view.views import Dice


def practise(practice: Practice, out: TextIO) -> None:
    clock = f" You have {SPRINT_SECONDS // 60} minutes." if practice.seconds_left else ""
    say(out, f"Type each answer, and quit when you have had enough.{clock}")
    told_place = ""
    with asyncio.Runner() as runner, suppress(KeyboardInterrupt):
        while question := (state := PracticeState.of(practice)).question:
            if question.stage == "shown":
                say(out, on_one_line(question.picture) if question.picture else "")
                line = ""
            else:
                if state.place != told_place:
                    told_place = state.place
                    say(out, state.place, state.goal)
                say(out, _spots(state.dice), question.text)
                if (typed := read_line()) is None:
                    break
                line = typed
            try:
                runner.run(practice.answer(line))
            except Refusal as refusal:
                say(sys.stderr, str(refusal))
            else:
                say(out, *practice.feedback)
    say(out, result(practice))


def _spots(dice: Dice) -> str:
    """Small dice can be counted. Larger ones show numbers, which the question already gives."""
    return " ".join(f"[{'o' * face}]" for face in dice.faces) if dice.sides <= MOST_SPOTS else ""
