"""The full-screen table."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import ClassVar

from rich.text import Text
from textual import events, on, work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.screen import Screen
from textual.widgets import Footer, Input, Static

from dodeca.dealer import commands
from dodeca.game.errors import Refusal
from dodeca.terminal.keyboard import Keyboard
from dodeca.terminal.screens import panels
from dodeca.terminal.screens.form import ChangeTable
from dodeca.terminal.screens.ledger import LedgerScreen
from dodeca.terminal.screens.panels import DiceTray, Race
from dodeca.terminal.screens.parts import Entry, Reading
from dodeca.terminal.screens.presses import Presses
from dodeca.terminal.typed import HELP, obey
from dodeca.view.lines import Line
from dodeca.view.reports.parts import Section
from dodeca.view.reports.rules import explain
from dodeca.view.views import View


class TableScreen(Screen[None]):
    AUTO_FOCUS = ""
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("space,enter", "throw", "Throw"),
        Binding("space,enter", "again", "Play again"),
        Binding("space,enter", "go_on", "Go on"),
        Binding("s,ctrl+s", "skip", "Skip"),
        Binding("p,ctrl+p", "pass", "Pass"),
        Binding("a,f5", "advice", "Advice"),
        Binding("u,ctrl+z", "undo", "Undo"),
        Binding("c,f2", "change", "Change"),
        Binding("b,f7", "add_bot", "Add a bot"),
        Binding("l,f6", "ledger", "Ledger"),
        Binding("question_mark", "rules", "Rules", priority=True),
        Binding("o,f3", "odds", "Odds"),
        Binding("t,f4", "tumble", "Tumble"),
        Binding("q", "app.quit", show=False),
    ]

    def __init__(self, keyboard: Keyboard, tumbles: bool) -> None:
        super().__init__()
        self.keyboard, self._dealer, self._tumbles = keyboard, keyboard.dealer, tumbles
        self.view = keyboard.view()
        self._views: asyncio.Queue[View] = asyncio.Queue()
        self._drawn: int | None = None  # the scene that is on the screen
        self._busy = False
        self._presses = Presses()

    def compose(self) -> ComposeResult:
        yield Static(id="title")
        with Horizontal():
            with Vertical(id="felt"):
                yield Static(id="headline")
                yield DiceTray()
                yield Static(id="chain")
                yield Race()
                yield Static(id="news")
                yield Static(id="turn")
                yield Static(id="need")
            with Vertical(id="side"):
                yield Static(id="pot")
                yield Static(id="seats")
                yield Static(id="story")
        yield Static(id="lesson")
        with Horizontal(id="asking"):
            yield Static(id="prompt")
            yield Entry()
        yield Footer(compact=True)

    def on_mount(self, event: events.Mount) -> None:
        self._presses.note(event.time)  # the Enter that started the game may still be down
        self._dealer.listeners.append(lambda: self._views.put_nowait(self.keyboard.view()))
        self._dealer.bots.complain = self._complain
        self._present()
        self._dealer.bots.tumbles = self._tumbles
        self._act(self._dealer.open(paced=True))

    def on_unmount(self) -> None:
        self._dealer.close()

    def on_key(self, event: events.Key) -> None:
        self._presses.note(event.time)

    def on_resize(self) -> None:
        self._draw_side(self.view)

    def on_screen_suspend(self) -> None:
        self._dealer.bots.watched.clear()

    def on_screen_resume(self) -> None:
        self._dealer.bots.watched.set()
        self._focus_entry()
        if self._drawn is not None:
            self._play_on()

    @property
    def is_settled(self) -> bool:
        """Whether the screen shows the table as it stands, so that a key may act on it."""
        return not self._busy and self._drawn == self._dealer.scene.number

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        view = self.view
        if action in ("pass", "undo", "skip"):
            return action in view.actions
        return {
            "throw": "throw" in view.actions or ("start" in view.actions and not view.winner),
            "again": bool(view.winner) and "start" in view.actions and not self.keyboard.is_over,
            "go_on": view.question is not None or self.keyboard.is_over,
            "advice": bool(view.advice),
            "change": not (view.turn and view.story)
            and not (view.tutorial or self.keyboard.is_over),
            "add_bot": self.keyboard.is_waiting,
            "ledger": view.score_label == "Winnings" and not view.tutorial,
            "odds": view.turn is not None and not view.tutorial,
        }.get(action, True)

    @on(events.Click, "#felt, #felt *")
    def _clicked(self, event: events.Click) -> None:
        self._presses.note(event.time)
        self.action_throw()

    def action_throw(self) -> None:
        self._focus_entry()
        if self._is_deliberate() and not self._dealer.table.bot_is_next:
            self._move(self.keyboard.go_on)

    action_again = action_go_on = action_throw

    @on(Input.Submitted)
    def _typed(self, event: Input.Submitted) -> None:
        if not event.value.strip():
            self.action_throw()
        elif event.value.strip().lower() in ("quit", "q"):
            self.app.exit()
        elif event.value.strip().lower() == "undo":
            self.action_undo()
            event.input.clear()
        elif self.is_settled and not self._dealer.table.bot_is_next:
            self._move(lambda: obey(self.keyboard, event.value))
            event.input.clear()

    def action_pass(self) -> None:
        if self._is_deliberate():
            self._move(self.keyboard.pass_turn)

    def action_undo(self) -> None:
        self._act(self.keyboard.undo())

    def action_skip(self) -> None:
        self._act(self.keyboard.do(commands.Skip()))

    def action_add_bot(self) -> None:
        self._act(self.keyboard.do(commands.AddBot()))

    def action_ledger(self) -> None:
        self.app.push_screen(LedgerScreen(self.keyboard))

    def action_advice(self) -> None:
        self._set("prompt", Text(self.view.advice, panels.GOLD))

    def action_odds(self) -> None:
        table = self._dealer.table
        options = replace(table.options, odds=not table.options.odds)
        self._act(self.keyboard.do(commands.Rearrange(table.terms, options)))

    def action_tumble(self) -> None:
        self._tumbles = not self._tumbles
        self._dealer.bots.tumbles = self._tumbles
        self.notify(f"The dice {'tumble' if self._tumbles else 'land at once'}.", timeout=2)

    def action_rules(self) -> None:
        rules = explain(self._dealer.table.terms_in_play)
        typing = [Section("You can also type", HELP.splitlines())] if self.view.real_dice else []
        self.app.push_screen(Reading([*rules, *typing]))

    def action_change(self) -> None:
        self.app.push_screen(ChangeTable(self.keyboard))

    def _is_deliberate(self) -> bool:
        if not (self.is_settled and self._presses.may_throw(self.view.turn)):
            return False
        self._presses.threw(self.keyboard.thrower)
        return True

    def _move(self, deed: Callable[[], Awaitable[str | None]]) -> None:
        if self.keyboard.is_over:
            self.dismiss()
        else:
            self._busy = True
            self._act(deed())

    @work
    async def _act(self, deed: Awaitable[str | None]) -> None:
        try:
            if reply := await deed:
                self.notify(reply, markup=False, timeout=10)
        except Refusal as refusal:
            self._complain(refusal)
        self._busy = False
        self._play_on()

    @work(group="playing on")
    async def _play_on(self) -> None:
        if sum(each.group == "playing on" and each.is_running for each in self.workers) > 1:
            return
        try:
            await self.keyboard.play_on()
        except Refusal as refusal:
            self._complain(refusal)

    def _complain(self, refusal: Refusal) -> None:
        self._set("prompt", Text(str(refusal), panels.ROSE))

    @work
    async def _present(self) -> None:
        while True:
            view = await self._views.get()
            if view.scene == self._drawn:
                self._draw_odds(view)
                continue
            if view.dice.tumble:
                await self._tumble(view.dice.tumble)
            self._draw(view)

    async def _tumble(self, seconds: float) -> None:
        if not self._tumbles or self._dealer.bots.is_hurried:
            return
        tray, began = self.query_one(DiceTray), time.monotonic()
        tray.colour = ""
        for part in ("news", "prompt"):
            self._set(part, Text())
        while (left := 1 - (time.monotonic() - began) / seconds) > 0:
            tray.spin = 0.01 + 4 * left**1.7
            await asyncio.sleep(min(1 / 40, left * seconds))
        tray.spin = 0

    def _draw(self, view: View) -> None:
        self.view, self._drawn = view, view.scene
        self.app.clear_notifications()
        tray, race, entry = self.query_one(DiceTray), self.query_one(Race), self.query_one(Entry)
        tray.dice, tray.colour = view.dice, panels.mood(view)
        self._draw_race(race, view)
        feedback = view.question.feedback if view.question else ()
        self._set("title", Text(f"Double Dodecahedron · Round {view.round} · {view.terms}"))
        self._set("headline", panels.headline(view))
        self._set("chain", Text(view.chain, "bold"))
        self._set(
            "news", panels.told([Line("coach", text) for text in feedback] or _with_jar(view))
        )
        self._set("turn", panels.whose_turn(view))
        self._set("need", Text(view.need or view.caveat))
        self._set("lesson", Text(view.lesson))
        self._set("prompt", Text(self._prompt(view)))
        self._draw_side(view)
        self.query_one("#lesson").display = bool(view.lesson)
        self.set_class(bool(feedback), "-coaching")
        self.set_class(len(feedback) > 1, "-correcting")
        entry.display = view.real_dice or bool(view.question and view.question.text)
        self.set_class(entry.display, "-typing")
        self._focus_entry()
        self.refresh_bindings()

    def _draw_odds(self, view: View) -> None:
        """The same scene again, with odds that have come late."""
        self.view = view
        self._set("turn", panels.whose_turn(view))
        self._set("need", Text(view.need or view.caveat))
        self._draw_side(view)
        self.refresh_bindings()

    def _prompt(self, view: View) -> str:
        if self.keyboard.is_over:
            return "Press Enter to finish."
        if self.keyboard.is_waiting and not view.real_dice:
            return "Waiting for another player. Press b to add a bot, or c to change the table."
        return self.keyboard.prompt(view)

    def _focus_entry(self) -> None:
        entry = self.query_one(Entry)
        self.set_focus(entry if entry.display else None)

    def _draw_race(self, race: Race, view: View) -> None:
        # A winning chance is shown passing the total that it had to beat.
        is_lead = any(line.kind == "lead" for line in view.news)
        race.high = race.high if is_lead and view.high else view.high or 0
        total = float(view.total or 0)
        if self._tumbles and view.dice.fresh and total:
            race.total = total - sum(view.dice.faces)
        race.animate("total", total, duration=0.3 if self._tumbles and view.dice.fresh else 0)

    def _draw_side(self, view: View) -> None:
        room = max(self.size.height - 10, 4)
        most = min(len(view.seats), max(room - 4, 3))
        self._set("pot", Text(f"Pot {view.pot}" if view.pot else "", f"bold {panels.GOLD}"))
        self.query_one("#seats", Static).update(panels.seats(view, most))
        self._set("story", Text("\n".join(view.story[-max(room - most, 1) :])))

    def _set(self, part: str, text: Text) -> None:
        self.query_one(f"#{part}", Static).update(text)


def _with_jar(view: View) -> list[Line]:
    """The call for coins stays in sight when other news follows it."""
    if view.jar and not any(line.kind == "coins" for line in view.news):
        return [*view.news, Line("coins", view.jar)]
    return view.news
