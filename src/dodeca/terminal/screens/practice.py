"""Practice, full screen."""

from math import ceil
from typing import ClassVar

from rich.text import Text
from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalGroup
from textual.screen import Screen
from textual.widgets import Digits, Footer, Input, Static

from dodeca.coach.practice import Practice
from dodeca.coach.sums import Sum
from dodeca.game.errors import Refusal
from dodeca.terminal.screens.parts import Entry
from dodeca.view.reports.progress import practice_result


class PracticeScreen(Screen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "dismiss", "Finish")]

    def __init__(self, practice: Practice) -> None:
        super().__init__()
        self._practice = practice

    def compose(self) -> ComposeResult:
        with VerticalGroup(classes="card"):
            yield Digits()
            yield Static(id="question")
            yield Entry()
            yield Static(id="feedback")
        yield Footer(compact=True)

    def on_mount(self) -> None:
        self._draw(())
        if self._practice.seconds_left is not None:
            self.set_interval(0.25, self._tick)

    @on(Input.Submitted)
    async def _answer(self, event: Input.Submitted) -> None:
        event.input.clear()
        if event.value.strip().lower() == "quit" or (self._practice.over and not event.value):
            self.dismiss()
            return
        try:
            self._draw(await self._practice.answer(event.value))
        except Refusal as refusal:
            self._draw((*self._practice.quiz.feedback, str(refusal)))

    async def _tick(self) -> None:
        try:
            if await self._practice.check_time():
                self._draw(())
        except Refusal as refusal:
            self._draw((str(refusal),))
        self._draw_frame()

    def _draw(self, feedback: tuple[str, ...]) -> None:
        practice, quiz = self._practice, self._practice.quiz
        question = practice_result(practice) if practice.over else quiz.question
        large = str(quiz.problem) if isinstance(quiz.problem, Sum) and not practice.over else ""
        self.query_one(Digits).update(large.replace(" ", "" if len(large) > 16 else " "))
        self.query_one("#question", Static).update(Text(question or "Press Enter to go on."))
        self.query_one("#feedback", Static).update(Text("\n".join(feedback)))
        self._draw_frame()

    def _draw_frame(self) -> None:
        practice, card = self._practice, self.query_one(".card")
        left = practice.seconds_left
        clock = "" if left is None else " · {}:{:02}".format(*divmod(ceil(left), 60))
        card.border_title = f"Practice · level {practice.level}{clock}"
        card.border_subtitle = f"{practice.right} of {practice.asked} right"
