"""Pieces that more than one screen uses."""

from typing import ClassVar

from rich.console import Group
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.messages import Prune
from textual.screen import ModalScreen
from textual.widget import Widget
from textual.widgets import Input, Static

from dodeca.terminal.drawing import drawn
from dodeca.view.reports.parts import Report


class HasWorkers:
    """Textual takes a widget's parts away before it stops the workers that draw on them."""

    async def on_prune(self, event: Prune) -> None:
        assert isinstance(self, Widget)
        self.workers.cancel_node(self)


class Entry(Input):
    """A line for faces and answers, which leaves `?` to the screen."""

    def __init__(self) -> None:
        super().__init__(compact=True, max_length=200, select_on_focus=False)

    def check_consume_key(self, key: str, character: str | None) -> bool:
        return character != "?" and super().check_consume_key(key, character)


class Reading(ModalScreen[None]):
    """A report, over whatever screen asked for it."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape,enter,space,question_mark,q", "dismiss", "Close")
    ]

    def __init__(self, report: Report) -> None:
        super().__init__()
        self._report = report

    def compose(self) -> ComposeResult:
        with VerticalScroll(classes="card") as card:
            card.border_subtitle = "↓ scrolls · Esc closes"
            yield Static(Group(*drawn(self._report)))
