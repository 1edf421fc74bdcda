"""The full-screen table."""

import asyncio
import time
from collections.abc import Awaitable
from contextlib import suppress
from dataclasses import replace
from typing import ClassVar

from rich.text import Text
from textual import events, on, work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.screen import Screen
from textual.widgets import Footer, Input, Static

from dodeca.dealer.dealer import Scene
from dodeca.game.errors import Refusal
from dodeca.terminal.keyboard import HELP, Keyboard
from dodeca.terminal.screens import panels
from dodeca.terminal.screens.form import ChangeTable
from dodeca.terminal.screens.panels import DiceTray, Race
from dodeca.terminal.screens.parts import Entry, Reading
from dodeca.terminal.screens.presses import Presses
from dodeca.view.forecast import Forecast, forecast, quick_forecast
from dodeca.view.news import Line
from dodeca.view.reports.parts import Section
from dodeca.view.reports.rules import explain
from dodeca.view.views import View, bot_pause

TUMBLE = 0.42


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
        Binding("question_mark", "rules", "Rules", priority=True),
        Binding("o,f3", "odds", "Odds"),
        Binding("t,f4", "tumble", "Tumble"),
        Binding("q", "app.quit", show=False),
    ]

    def __init__(self, keyboard: Keyboard, tumbles: bool) -> None:
        super().__init__()
        self.keyboard, self._dealer, self._tumbles = keyboard, keyboard.dealer, tumbles
        self.view = keyboard.view()
        self._scenes: asyncio.Queue[Scene] = asyncio.Queue()
        self._skipping = asyncio.Event()
        self._watched = asyncio.Event()  # clear while the rules or a form cover the table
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
        self._dealer.listeners.append(self._scenes.put_nowait)
        self._scenes.put_nowait(self._dealer.scene)
        self._present()

    def on_key(self, event: events.Key) -> None:
        self._presses.note(event.time)

    def on_resize(self) -> None:
        self._draw_side(self.view)

    def on_screen_suspend(self) -> None:
        self._watched.clear()

    def on_screen_resume(self) -> None:
        self._watched.set()
        self._focus_entry()
        self._let_bots_move()

    @property
    def is_settled(self) -> bool:
        """Whether the screen shows the table as it stands, so that a key may act on it."""
        return not self._busy and self.view.scene == self._dealer.scene.number

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        view = self.view
        if action in ("pass", "undo", "skip"):
            return action in view.actions
        return {
            "throw": "throw" in view.actions or ("start" in view.actions and not view.winner),
            "again": bool(view.winner) and not self.keyboard.is_over,
            "go_on": view.question is not None or self.keyboard.is_over,
            "advice": bool(view.advice),
            "change": view.turn is None and not view.lesson and not self.keyboard.is_over,
            "odds": view.turn is not None and not view.lesson,
        }.get(action, True)

    @on(events.Click, "#felt, #felt *")
    def _clicked(self, event: events.Click) -> None:
        self._presses.note(event.time)
        self.action_throw()

    def action_throw(self) -> None:
        self._focus_entry()
        if self._is_deliberate() and not self._dealer.bot_is_next:
            self._obey("")

    action_again = action_go_on = action_throw

    @on(Input.Submitted)
    def _typed(self, event: Input.Submitted) -> None:
        if not event.value.strip():
            self.action_throw()
        elif event.value.strip().lower() in ("quit", "q"):
            self.app.exit()
        elif self.is_settled and not self._dealer.bot_is_next:
            self._obey(event.value)
            event.input.clear()
        elif event.value.strip().lower() == "undo":
            self.action_undo()
            event.input.clear()

    def action_pass(self) -> None:
        if self._is_deliberate():
            self._obey("pass")

    def action_undo(self) -> None:
        self._act(self._dealer.undo())

    def action_skip(self) -> None:
        self._skipping.set()

    def action_advice(self) -> None:
        self._set("prompt", Text(self.view.advice, panels.GOLD))

    def action_odds(self) -> None:
        options = self._dealer.table.options
        self._act(self._dealer.agree(replace(options, odds=not options.odds)))

    def action_tumble(self) -> None:
        self._tumbles = not self._tumbles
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

    def _obey(self, line: str) -> None:
        if self.keyboard.is_over and line != "undo":
            self.dismiss()
        else:
            self._busy = True
            self._act(self.keyboard.obey(line))

    @work
    async def _act(self, deed: Awaitable[str | None]) -> None:
        try:
            if reply := await deed:
                self.notify(reply, markup=False, timeout=10)
        except Refusal as refusal:
            self._set("prompt", Text(str(refusal), panels.ROSE))
        self._busy = False
        self._let_bots_move()

    @work(group="bots")
    async def _let_bots_move(self) -> None:
        if sum(worker.group == "bots" and worker.is_running for worker in self.workers) > 1:
            return
        try:
            await self.keyboard.let_bots_move(self._pause)
        except Refusal as refusal:
            self._set("prompt", Text(f"{refusal} Press s to try again.", panels.ROSE))
            self._skipping.clear()
            await self._skipping.wait()
            self.call_later(self._let_bots_move)
        self._skipping.clear()

    async def _pause(self) -> None:
        await self._scenes.join()
        with suppress(TimeoutError):
            await asyncio.wait_for(self._skipping.wait(), bot_pause(self.view))
        await self._watched.wait()

    @work
    async def _present(self) -> None:
        while True:
            scene = await self._scenes.get()
            odds = quick_forecast(scene.table) if scene.table.options.odds else None
            view = self.keyboard.view(scene, odds)
            if view.dice.fresh and not view.dice.typed:
                await self._tumble()
            self._draw(view)
            if scene.table.options.odds and odds is None:
                self._draw_odds_later(scene)
            self._scenes.task_done()

    @work(group="odds", exclusive=True)
    async def _draw_odds_later(self, scene: Scene) -> None:
        odds: Forecast | None = await forecast(scene.table)
        if odds and self.is_settled and self.view.scene == scene.number:
            self.view = self.keyboard.view(scene, odds)
            self._draw_side(self.view)
            self.refresh_bindings()

    async def _tumble(self) -> None:
        if not self._tumbles or self._skipping.is_set():
            return
        tray, began = self.query_one(DiceTray), time.monotonic()
        tray.colour = ""
        for part in ("news", "prompt"):
            self._set(part, Text())
        while (left := 1 - (time.monotonic() - began) / TUMBLE) > 0:
            tray.spin = 0.01 + 4 * left**1.7
            await asyncio.sleep(min(1 / 40, left * TUMBLE))
        tray.spin = 0

    def _draw(self, view: View) -> None:
        self.view = view
        self.app.clear_notifications()
        tray, race, entry = self.query_one(DiceTray), self.query_one(Race), self.query_one(Entry)
        tray.dice, tray.colour = view.dice, panels.mood(view)
        self._draw_race(race, view)
        feedback = view.question.feedback if view.question else ()
        self._set("title", Text(f"Double Dodecahedron · Round {view.round} · {view.terms}"))
        self._set("headline", panels.headline(view))
        self._set("chain", Text(view.chain, "bold"))
        self._set("news", panels.told([Line("coach", text) for text in feedback] or view.news))
        self._set("turn", panels.whose_turn(view))
        self._set("need", Text(view.need))
        self._set("lesson", Text(view.lesson))
        over = self.keyboard.is_over
        self._set("prompt", Text("Press Enter to finish." if over else self.keyboard.prompt(view)))
        self._draw_side(view)
        self.query_one("#lesson").display = bool(view.lesson)
        self.set_class(bool(feedback), "-coaching")
        self.set_class(len(feedback) > 1, "-correcting")
        entry.display = view.real_dice or bool(view.question and view.question.text)
        self.set_class(entry.display, "-typing")
        self._focus_entry()
        self.refresh_bindings()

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
