"""Reading a request safely, and answering it in JSON."""

from typing import TypeVar
from urllib.parse import urlsplit

import msgspec
from starlette.requests import HTTPConnection, Request
from starlette.responses import Response

from dodeca.game.errors import Refusal
from dodeca.lobby import messages
from dodeca.lobby.codes import hashed
from dodeca.lobby.lobby import Lobby
from dodeca.server import limits

T = TypeVar("T")


def lobby_of(connection: HTTPConnection) -> Lobby:
    lobby: Lobby = connection.app.state.lobby
    return lobby


def address_of(connection: HTTPConnection) -> str:
    return connection.client.host if connection.client else ""


def token_of(request: Request) -> str | None:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    return token if scheme.lower() == "bearer" and token else None


def bearer_of(request: Request) -> str | None:
    """The hash of the request's token."""
    return hashed(token) if (token := token_of(request)) else None


def is_from_our_page(connection: HTTPConnection) -> bool:
    """A browser always says which site a script came from. Other clients need not."""
    origin = connection.headers.get("origin")
    if origin is None:
        return True
    ours = [
        connection.headers.get("host", ""),
        urlsplit(connection.app.state.public_url or "").netloc,
    ]
    return any(
        origin.lower() in (f"http://{host}", f"https://{host}")
        for host in map(str.lower, ours)
        if host
    )


async def body_of(request: Request, shape: type[T]) -> T:
    data = b""
    async for chunk in request.stream():
        data += chunk
        if len(data) > limits.LARGEST_MESSAGE:
            raise Refusal(f"A request is at most {limits.LARGEST_MESSAGE:,} bytes.", "too-large")
    return messages.read(msgspec.json.Decoder(shape), data)


def json(document: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(document), status, media_type="application/json")
