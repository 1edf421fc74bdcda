"""A sitting of practice alone: one sum after another, with or without a clock."""

from random import Random
from time import time as now
from typing import Protocol

from dodeca.coach.choosing import level, next_problem
from dodeca.coach.quiz import Answer, Quiz

SPRINT_SECONDS = 120


class Notebook(Protocol):
    """Where one learner's work is kept. The store has the real one."""

    def answers(self) -> list[Answer]: ...
    def best_sprint(self) -> int | None: ...
    async def add_answer(self, answer: Answer) -> None: ...
    async def add_sprint(self, at: float, score: int) -> None: ...


class Practice:
    quiz: Quiz
    _asked_at: float

    def __init__(
        self,
        notebook: Notebook,
        *,
        sprint: bool = False,
        seed: int | None = None,
    ) -> None:
        self._notebook, self._rng = notebook, Random(seed)
        self._answers = notebook.answers()
        self.best_before = notebook.best_sprint()
        self._ends = now() + SPRINT_SECONDS if sprint else None
        self.level = level(self._answers)
        self.asked = self.right = 0
        self.over = False
        self._ask()

    @property
    def seconds_left(self) -> float | None:
        """How long the sprint has to run, or None if this is not a sprint."""
        return None if self._ends is None else max(self._ends - now(), 0)

    async def answer(self, text: str) -> tuple[str, ...]:
        """Take an answer, or after a correction any text, and give what the coach says."""
        if await self.check_time():
            return ()
        at = now()
        if first := self.quiz.first_try(text, at, at - self._asked_at):
            await self._notebook.add_answer(first)
            self._answers.append(first)
            self.asked += 1
            if first.right:
                self.right += 1
        self.quiz = self.quiz.answered(text)
        feedback = self.quiz.feedback
        if self.quiz.stage == "done":
            if (reached := level(self._answers)) > self.level:
                self.level = reached
                feedback = (*feedback, f"You have moved up to level {reached}!")
            self._ask()
        return feedback

    async def check_time(self) -> bool:
        """Whether the sprint is over. Its score is saved when that is first noticed."""
        if not self.over and self.seconds_left == 0:
            await self._notebook.add_sprint(now(), self.right)
            self.over = True
        return self.over

    def _ask(self) -> None:
        self.quiz, self._asked_at = Quiz(next_problem(self._answers, self._rng)), now()
