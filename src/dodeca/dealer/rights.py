"""A client's move, checked for who makes it and passed to the dealer."""

from dodeca.game.errors import Refusal
from dodeca.game.throw import Throw
from dodeca.lobby import messages
from dodeca.lobby.room import Room
from dodeca.server.client import Client
from dodeca.store.log import Stale
from dodeca.store.notebooks import SavedNotebook
from dodeca.view.views import may_start, may_undo, question


class Forbidden(Refusal):
    code = "forbidden"


async def move(room: Room, client: Client, message: messages.Move) -> None:
    dealer, seats = room.dealer, room.seats_of(client.guest)
    is_host = client.guest == room.guests.host
    if not seats and not (is_host and isinstance(message, messages.Start | messages.Undo)):
        raise Forbidden("You are watching. Join the table to play.")
    # Naming any seat of their own lets the dealer say why it is not their turn.
    player = next((seat for seat in seats if seat == dealer.table.turn), seats[0] if seats else "")
    match message:
        case messages.Throw(version, dice):
            await dealer.throw(player, None if dice is None else Throw(*dice), version)
        case messages.Pass(version):
            await dealer.pass_turn(player, version)
        case messages.Start(version):
            if not may_start(dealer.table, seats, is_host):
                raise Forbidden("The host starts the first round.")
            await dealer.start(version)
        case messages.Undo(version):
            if version == dealer.table.version and not may_undo(dealer.table, seats, is_host):
                raise Forbidden("Only a real throw can be undone, by its thrower or the host.")
            await dealer.undo(version)
        case messages.Answer():
            await _answer(room, client, seats, message)
        case messages.Skip() if dealer.bot_is_next:
            room.hurry.set()


async def _answer(room: Room, client: Client, seats: list[str], message: messages.Answer) -> None:
    dealer = room.dealer
    async with room.arranging:
        quiz = dealer.scene.quiz
        if message.question and not (
            quiz and message.question == question(quiz, dealer.table.version).id
        ):
            raise Stale("That question has already been answered.")
        if dealer.table.adder not in seats:
            raise Forbidden("There is no sum for you to answer just now.")
        learner = client.learner or client.guest or ""
        await dealer.answer(message.text, SavedNotebook.of_browser(room.store.database, learner))
