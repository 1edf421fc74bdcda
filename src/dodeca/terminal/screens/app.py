"""The full-screen program: from the set-up screen to a table or to practice."""

from typing import ClassVar

from textual import events, work
from textual.app import App
from textual.binding import Binding, BindingType
from textual.theme import Theme

from dodeca.store.catalogue import Tables
from dodeca.terminal.keyboard import Keyboard
from dodeca.terminal.screens import panels
from dodeca.terminal.screens.playing import TableScreen
from dodeca.terminal.screens.practice import PracticeScreen
from dodeca.terminal.screens.set_up import Welcome

FELT = Theme(
    "felt",
    primary=panels.GOLD,
    secondary=panels.MUTED,
    accent=panels.GOLD,
    success=panels.MINT,
    error=panels.ROSE,
    foreground="#f2efe4",
    background="#0d2119",
    surface="#1b3a2d",
    panel="#143025",
)


class Dodeca(App[None]):
    """Opens a table, practice, or, given the saved tables, the set-up screen."""

    CSS_PATH = "style.tcss"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+q,ctrl+c", "quit", "Quit", priority=True)
    ]

    def __init__(self, start: Keyboard | PracticeScreen | Tables, *, tumbles: bool = True) -> None:
        super().__init__()
        self.HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (72, "-wide")]
        self.VERTICAL_BREAKPOINTS = [(0, "-short"), (20, "-tall")]
        self._start, self._tumbles = start, tumbles and self.animation_level != "none"
        self.keyboard: Keyboard | None = None  # of the last table that was played

    async def on_event(self, event: events.Event) -> None:
        # Keys work with Caps Lock on. A field takes the character, which stays as it was typed.
        if isinstance(event, events.Key) and len(event.key) == 1:
            event.key = event.key.lower()
        await super().on_event(event)

    def on_mount(self) -> None:
        self.register_theme(FELT)
        self.theme = FELT.name
        self._run()

    @work
    async def _run(self) -> None:
        while isinstance(self._start, Tables):
            chosen = await self.push_screen_wait(Welcome(self._start))
            await self._open(chosen if isinstance(chosen, PracticeScreen) else Keyboard(chosen))
        await self._open(self._start)
        self.exit()

    async def _open(self, activity: Keyboard | PracticeScreen) -> None:
        if isinstance(activity, PracticeScreen):
            await self.push_screen_wait(activity)
        else:
            self.keyboard = activity
            await self.push_screen_wait(TableScreen(activity, self._tumbles))
