"""The routes for practice and progress, which belong to a browser's token and to no name."""

import asyncio

from starlette.requests import Request
from starlette.responses import Response

from dodeca.coach.practice import Practice
from dodeca.coach.progress import progress as progress_of
from dodeca.dealer.rights import Forbidden
from dodeca.game.errors import Refusal
from dodeca.lobby import messages
from dodeca.server.requests import bearer_of, body_of, json, lobby_of
from dodeca.store.notebooks import SavedNotebook
from dodeca.view.reports.progress import practice_result, progress_report

MOST_SITTINGS = 1_000  # beyond this the oldest is dropped; its answers are already saved


async def start(request: Request) -> Response:
    learner, notebook = _learner(request)
    asked = await body_of(request, messages.NewPractice)
    practice = await asyncio.to_thread(lambda: Practice(notebook, sprint=asked.sprint))
    sittings: dict[str, Practice] = request.app.state.sittings
    sittings.pop(learner, None)
    sittings[learner] = practice
    if len(sittings) > MOST_SITTINGS:
        del sittings[next(iter(sittings))]
    return _state(practice, ())


async def answer(request: Request) -> Response:
    learner, _ = _learner(request)
    if (practice := request.app.state.sittings.get(learner)) is None:
        raise Refusal("That practice has ended. Start again.", "no-practice")
    return _state(practice, await practice.answer((await body_of(request, messages.Typed)).text))


async def progress(request: Request) -> Response:
    _, notebook = _learner(request)
    found = await asyncio.to_thread(lambda: progress_of(notebook.answers()))
    sections = progress_report(found, await asyncio.to_thread(notebook.best_sprint))
    return json({"asked": found.asked, "right": found.right, "sections": sections})


def _learner(request: Request) -> tuple[str, SavedNotebook]:
    if (learner := bearer_of(request)) is None:
        raise Forbidden("Send this browser's own token, as a bearer token.")
    return learner, SavedNotebook.of_browser(lobby_of(request).database, learner)


def _state(practice: Practice, feedback: tuple[str, ...]) -> Response:
    question = {"stage": practice.quiz.stage, "text": practice.quiz.question, "feedback": feedback}
    return json(
        {
            "question": None if practice.over else question,
            "level": practice.level,
            "result": practice_result(practice),
            "seconds_left": practice.seconds_left,
        }
    )
