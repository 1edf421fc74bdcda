"""Each learner's answers and sprints."""

import sqlite3
from dataclasses import dataclass

from dodeca.coach.answers import Answer
from dodeca.store.database import Job
from dodeca.store.learners import Learners, is_unnamed


@dataclass
class SavedNotebook:
    """A learner who is not there yet is made when their first work is saved."""

    learners: Learners
    name: str

    def answers(self) -> list[Answer]:
        query = (
            "SELECT at, kind, correct, seconds, rung, picked FROM answers"
            " WHERE learner = ? ORDER BY at"
        )
        with self.learners.database.reading() as connection:
            rows = connection.execute(query, [self.learners.id_of(self.name)]).fetchall()
        return [
            Answer(at, kind, bool(right), seconds, rung, bool(picked))
            for at, kind, right, seconds, rung, picked in rows
        ]

    def best_sprint(self) -> int | None:
        with self.learners.database.reading() as connection:
            query = "SELECT max(score) FROM sprints WHERE learner = ?"
            [best] = connection.execute(query, [self.learners.id_of(self.name)]).fetchone()
        return None if best is None else int(best)

    async def add_answer(self, answer: Answer) -> None:
        await self.learners.database.write(self.adding(answer))

    def adding(self, answer: Answer) -> Job:
        def job(connection: sqlite3.Connection) -> None:
            if id := self._id_to_save_under():
                connection.execute(
                    "INSERT INTO answers VALUES (?, ?, ?, ?, ?, ?, ?)", [id, *answer]
                )

        return job

    async def add_sprint(self, at: float, score: int) -> None:
        def job(connection: sqlite3.Connection) -> None:
            if id := self._id_to_save_under():
                connection.execute("INSERT INTO sprints VALUES (?, ?, ?)", [id, at, score])

        await self.learners.database.write(job)

    def _id_to_save_under(self) -> str | None:
        return self.learners.add(self.name)


class SeatsNotebook(SavedNotebook):
    """The notebook of whoever has a seat of this name on a phone."""

    def _id_to_save_under(self) -> str | None:
        learners, ids = self.learners, list(self.learners.ids().values())
        if is_unnamed(self.name) and len(ids) == 1:
            return ids[0]
        if learners.is_full:  # the game must go on, even if a newcomer's sum cannot be kept
            return learners.id_of(self.name)
        return learners.add(self.name, as_first=not ids)


def notebooks_of(learners: Learners) -> list[SavedNotebook]:
    return [SavedNotebook(learners, name) for name in learners.names()]
