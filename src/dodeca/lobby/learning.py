"""The routes for practice and progress, which belong to a browser's token and to no name."""

from msgspec import Struct

from dodeca.coach.practice import Practice
from dodeca.coach.progress import progress as progress_of
from dodeca.coach.quiz import Stage
from dodeca.dealer.rights import Forbidden
from dodeca.game.errors import Refusal
from dodeca.lobby import messages
from dodeca.lobby.calls import Reply, Request
from dodeca.lobby.lobby import Lobby
from dodeca.store.notebooks import SavedNotebook
from dodeca.view.reports.parts import Report
from dodeca.view.reports.progress import practice_result, progress_report

MOST_SITTINGS = 1_000  # beyond this the oldest is dropped; its answers are already saved


class PracticeQuestion(Struct):
    stage: Stage
    text: str
    feedback: tuple[str, ...]


class PracticeState(Struct):
    question: PracticeQuestion | None
    level: int
    result: str
    seconds_left: float | None

    @classmethod
    def of(cls, practice: Practice, feedback: tuple[str, ...]) -> "PracticeState":
        question = PracticeQuestion(practice.quiz.stage, practice.quiz.question, feedback)
        result, seconds = practice_result(practice), practice.seconds_left
        return cls(None if practice.over else question, practice.level, result, seconds)


class ProgressReply(Struct):
    asked: int
    right: int
    sections: Report


async def start(lobby: Lobby, request: Request) -> Reply:
    notebook, asked = _notebook(lobby, request), messages.read(request.body, messages.NewPractice)
    practice = await lobby.lanes.reports.run(lambda: Practice(notebook, sprint=asked.sprint))
    lobby.sittings.pop(notebook.learner, None)
    lobby.sittings[notebook.learner] = practice
    if len(lobby.sittings) > MOST_SITTINGS:
        del lobby.sittings[next(iter(lobby.sittings))]
    return Reply.json(PracticeState.of(practice, ()))


async def answer(lobby: Lobby, request: Request) -> Reply:
    if (practice := lobby.sittings.get(_notebook(lobby, request).learner)) is None:
        raise Refusal("That practice has ended. Start again.", "no-practice")
    feedback = await practice.answer(messages.read(request.body, messages.Typed).text)
    return Reply.json(PracticeState.of(practice, feedback))


async def progress(lobby: Lobby, request: Request) -> Reply:
    def work(notebook: SavedNotebook) -> ProgressReply:
        found = progress_of(notebook.answers())
        sections = progress_report(found, notebook.best_sprint())
        return ProgressReply(found.asked, found.right, sections)

    return Reply.json(await lobby.lanes.reports.run(work, _notebook(lobby, request)))


def _notebook(lobby: Lobby, request: Request) -> SavedNotebook:
    if (notebook := lobby.notebook(request.token)) is None:
        raise Forbidden("Send this browser's own token, as a bearer token.")
    return notebook
