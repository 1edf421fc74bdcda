"""Runs one live table. Every change takes one path: check, apply, save, and only then announce."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from functools import partial, reduce
from types import MappingProxyType
from typing import NamedTuple

from dodeca.coach.practice import Notebook
from dodeca.coach.quiz import Quiz
from dodeca.dealer.dice import Dice, table_dice
from dodeca.game.bests import Bests
from dodeca.game.errors import Illegal
from dodeca.game.facts import Answered, Fact, Move, Start, Undo
from dodeca.game.names import fenced
from dodeca.game.table import Table
from dodeca.game.throw import Throw
from dodeca.odds import live
from dodeca.odds.background import in_background
from dodeca.store.log import Log, Stale


class Scene(NamedTuple):
    """The table as it stands, and the change that brought it there."""

    table: Table
    before: Table
    facts: tuple[Fact, ...] = ()
    quiz: Quiz | None = None
    feedback: tuple[str, ...] = ()  # the coach's last word, once a quiz is over
    bests: Bests = MappingProxyType({})  # to beat, from other tables
    number: int = 0  # goes up with every scene


class Dealer:
    def __init__(self, log: Log, dice: Dice = table_dice, bests: Bests | None = None) -> None:
        self.log, self._dice = log, dice
        self.listeners: list[Callable[[Scene], None]] = []
        self._lock = asyncio.Lock()
        table = log.load()
        self.scene = Scene(table, table, quiz=_quiz(table), bests=bests or {})
        self._shown_at = time.time()

    @property
    def table(self) -> Table:
        return self.scene.table

    @property
    def bot_is_next(self) -> bool:
        table = self.table
        return table.turn is not None and not table.asking and table.is_automatic(table.turn)

    async def start(self, version: int | None = None) -> None:
        async with self._lock:
            self._check_move(version)
            await self._commit(self._opening())

    async def throw(
        self,
        player: str,
        faces: Throw | None = None,
        version: int | None = None,
        start: bool = False,
    ) -> None:
        """Faces are a person's real dice. With `start`, this throw also opens the next round."""
        async with self._lock:
            self._check_move(version)
            opening = [self._opening()] if start else []
            table = reduce(Table.apply, opening, self.table)
            table.round_in_play().check_turn(player)
            if faces is None:
                await self._commit(*opening, Move(player, self._dice(table), "program"))
            elif table.options.real_dice:
                await self._commit(*opening, Move(player, faces))
            else:
                raise Illegal("The program throws the dice at this table.", "no-real-dice")

    async def pass_turn(self, player: str, version: int | None = None) -> None:
        async with self._lock:
            self._check_move(version)
            if self.table.options.tutorial:
                raise Illegal("Nobody passes in this round. Throw!", "no-pass")
            await self._commit(Move(player, None))

    async def undo(self, version: int | None = None) -> None:
        async with self._lock:
            self._check(version)
            await self._commit(Undo(self.table.undoable))

    async def agree(self, *facts: Fact, version: int | None = None) -> None:
        """Anything that is not a move: new terms or options, a stand-in, a payment."""
        async with self._lock:
            self._check(version)
            await self._commit(*facts)

    async def answer(self, text: str, notebook: Notebook | None = None) -> None:
        """The adder's answer. Right or wrong, it never changes the game."""
        async with self._lock:
            quiz, now = self.scene.quiz, time.time()
            if quiz is None:
                raise Illegal("There is no sum to answer just now.", "no-question")
            first_try, after = quiz.first_try(text, now, now - self._shown_at), quiz.answered(text)
            if first_try and notebook:
                await notebook.add_answer(first_try)
            if after.stage == "done":
                await self._commit(Answered(), feedback=after.feedback)
            else:
                self._announce(self.table, (), after)

    async def move_bot(self) -> None:
        """Make one move for a bot or a stand-in, unless the table changes while it thinks."""
        table = self.table
        if not self.bot_is_next:
            return
        round = table.round_in_play()
        decide = partial(live.passes, round, table.options.style)
        passes = round.offers_pass and await in_background(decide)
        async with self._lock:
            if self.table is table:
                player = round.check_turn()
                await self._commit(Move(player, None if passes else self._dice(table), "program"))

    async def let_bots_move(self, pause: Callable[[], Awaitable[object]] | None = None) -> None:
        while self.bot_is_next:
            table = self.table
            if pause:
                await pause()
            if self.table is table:
                await self.move_bot()

    async def catch_up(self) -> None:
        """Take in whatever another process has done at this table."""
        async with self._lock:
            if await asyncio.to_thread(self.log.is_behind):
                await self._reload()

    def _check(self, version: int | None) -> None:
        """A change is made only to the version that its maker saw."""
        if version not in (None, self.table.version):
            raise Stale("The table has moved on, so that move was not made.")

    def _check_move(self, version: int | None) -> None:
        self._check(version)
        if adder := self.table.adder:
            raise Illegal(f"{fenced(adder)} is still adding up the last throw.", "adding")

    def _opening(self) -> Start:
        if self.table.turn:
            raise Illegal("A round is already being played.", "round-in-play")
        if self.table.options.tutorial and self.table.round:
            raise Illegal("The tutorial is over. Start a game of your own!", "tutorial-over")
        return Start(self.table.next_opener)

    async def _commit(self, *facts: Fact, feedback: tuple[str, ...] = ()) -> None:
        after = reduce(Table.apply, facts, self.table)
        try:
            await self.log.append(facts, after)
        except Stale:
            await self._reload()
            raise
        same_throw = after.asking and after.round is self.table.round
        self._announce(after, facts, self.scene.quiz if same_throw else _quiz(after), feedback)

    async def _reload(self) -> None:
        latest = await asyncio.to_thread(self.log.load)
        self._announce(latest, (), _quiz(latest))

    def _announce(
        self,
        table: Table,
        facts: tuple[Fact, ...],
        quiz: Quiz | None,
        feedback: tuple[str, ...] = (),
    ) -> None:
        old = self.scene
        self.scene = Scene(table, old.table, facts, quiz, feedback, old.bests, old.number + 1)
        if quiz is not old.quiz:
            self._shown_at = time.time()
        for listener in self.listeners:
            listener(self.scene)


def _quiz(table: Table) -> Quiz | None:
    if table.adder is None:
        return None
    return Quiz.on_last_throw(table.round_in_play(), table.adder in table.options.from_memory)
