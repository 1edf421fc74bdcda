"""What clients may send. Anything of another shape is refused before it reaches a table."""

from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import Meta, Struct

from dodeca.dealer.commands import Asked, Command
from dodeca.game.errors import Malformed
from dodeca.game.terms import SEATS

T = TypeVar("T")


class NewTable(Struct):
    name: str
    stakes: str = "none"
    rules: dict[str, Any] = {}
    bots: Annotated[int, Meta(ge=0, lt=SEATS[-1])] = 0
    start: bool = False
    locked: bool = False


class Named(Struct):
    name: str


class Joining(Struct):
    """A name to sit down under, or the secret of a personal link."""

    name: str | None = None
    link: str | None = None


class NewPractice(Struct):
    sprint: bool = False


class Typed(Struct):
    text: str


class Hello(Asked):
    token: str | None = None
    learner: str | None = None


class Ping(Asked):
    pass


class _Identified(Struct):
    id: Any = None


Message = Hello | Ping | Command

_MESSAGE: msgspec.json.Decoder[Message] = msgspec.json.Decoder(Message)
_UNREADABLE = (msgspec.DecodeError, UnicodeError, RecursionError)


def read(data: str | bytes, shape: type[T]) -> T:
    return _decoded(msgspec.json.Decoder(shape), data)


def read_message(data: str | bytes) -> Message:
    return _decoded(_MESSAGE, data)


def id_in(data: str | bytes) -> str | None:
    """The id of a message, even of one that is wrong in every other way."""
    try:
        id = msgspec.json.decode(data, type=_Identified).id
    except _UNREADABLE:
        return None
    return id if isinstance(id, str) else None


def _decoded(decoder: msgspec.json.Decoder[T], data: str | bytes) -> T:
    try:
        return decoder.decode(data)
    except _UNREADABLE as error:
        raise Malformed(f"That message cannot be read: {str(error)[:200]}.") from None
