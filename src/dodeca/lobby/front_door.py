"""What the front page offers: its choices, and the tables and figures of whoever is looking."""

from msgspec import Struct

from dodeca.dealer.choices import TableChoice, choices
from dodeca.dealer.mine import mine
from dodeca.lobby import messages
from dodeca.lobby.calls import Reply, Request
from dodeca.lobby.lobby import Lobby


class Choices(Struct):
    choices: list[TableChoice]


async def offered(lobby: Lobby, request: Request) -> Reply:
    return Reply.json(Choices(choices("phone")))


async def remembered(lobby: Lobby, request: Request) -> Reply:
    held = messages.read(request.body, messages.Holdings).tables
    tokens = {each.code: each.token for each in held}
    return Reply.json(mine(await lobby.lanes.reports.run(lobby.visits, tokens)))
