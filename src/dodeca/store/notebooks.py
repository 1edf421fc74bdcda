"""Each learner's answers and sprints."""

from typing import Self

from dodeca.coach.quiz import Answer
from dodeca.game.names import name_key
from dodeca.store.database import Database, Job


class SavedNotebook:
    """In the terminal a learner is a name; on the web, the hash of a browser's token."""

    def __init__(self, database: Database, learner: str) -> None:
        self._database, self.learner = database, learner

    @classmethod
    def of_name(cls, database: Database, name: str) -> Self:
        return cls(database, f"name:{name_key(name)}")

    @classmethod
    def of_browser(cls, database: Database, token_hash: str) -> Self:
        return cls(database, f"browser:{token_hash}")

    @property
    def name_key(self) -> str | None:
        """None if the learner is a browser."""
        kind, _, key = self.learner.partition(":")
        return key if kind == "name" else None

    def answers(self) -> list[Answer]:
        with self._database.reading() as connection:
            query = "SELECT at, kind, correct, seconds FROM answers WHERE learner = ? ORDER BY at"
            rows = connection.execute(query, [self.learner]).fetchall()
        return [Answer(at, kind, bool(right), seconds) for at, kind, right, seconds in rows]

    def best_sprint(self) -> int | None:
        with self._database.reading() as connection:
            query = "SELECT max(score) FROM sprints WHERE learner = ?"
            best: int | None = connection.execute(query, [self.learner]).fetchone()[0]
        return best

    async def add_answer(self, answer: Answer) -> None:
        await self._database.write(self.adding(answer))

    def adding(self, answer: Answer) -> Job:
        return self._inserting("INSERT INTO answers VALUES (?, ?, ?, ?, ?)", *answer)

    async def add_sprint(self, at: float, score: int) -> None:
        await self._database.write(
            self._inserting("INSERT INTO sprints VALUES (?, ?, ?)", at, score)
        )

    def give_to(self, other: Self) -> bool:
        """Move this learner's work to another's notebook, and say whether there was any."""
        with self._database.writing() as connection:
            change = "UPDATE {} SET learner = ? WHERE learner = ?"
            names = [other.learner, self.learner]
            connection.execute(change.format("sprints"), names)
            return connection.execute(change.format("answers"), names).rowcount > 0

    def _inserting(self, statement: str, *values: object) -> Job:
        row = [self.learner, *values]
        return lambda connection: connection.execute(statement, row)


def saved_notebooks(database: Database) -> list[SavedNotebook]:
    """Every notebook that has an answer in it."""
    with database.reading() as connection:
        rows = connection.execute("SELECT DISTINCT learner FROM answers ORDER BY learner")
        return [SavedNotebook(database, learner) for [learner] in rows]
