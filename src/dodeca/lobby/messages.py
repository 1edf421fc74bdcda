"""What clients may send. Anything of another shape is refused before it reaches a table."""

import logging
from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import Meta, Struct

from dodeca.game import facts
from dodeca.game.errors import Malformed, Refusal
from dodeca.game.styles import Style
from dodeca.game.terms import SEATS
from dodeca.store.files import StoreError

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


class NewPractice(Struct):
    sprint: bool = False


class Typed(Struct):
    text: str


class _Message(Struct, tag_field="type", tag=lambda name: name.lower()):
    pass


class Hello(_Message):
    token: str | None = None
    learner: str | None = None


class Ping(_Message):
    pass


class Start(_Message):
    version: int


class Throw(_Message):
    version: int
    dice: Annotated[list[int], Meta(max_length=9)] | None = None


class Pass(_Message):
    version: int


class Undo(_Message):
    version: int


class Answer(_Message):
    text: str
    question: str | None = None


class Skip(_Message):
    pass


class Adding(_Message):
    name: str
    mode: facts.Adding


class Sit(_Message):
    name: str


class Remove(_Message):
    name: str


class StandIn(_Message, tag="stand-in"):
    name: str
    away: bool = True


class Host(_Message):
    name: str


class Paid(_Message):
    payer: str
    payee: str
    cents: int


class Settings(_Message):
    version: int | None = None
    stakes: str | None = None
    rules: dict[str, Any] = {}
    cash: bool | None = None
    real_dice: bool | None = None
    style: Style | None = None
    locked: bool | None = None


class AddBot(_Message, tag="add-bot"):
    pass


class Order(_Message):
    names: list[str]


class HandBack(_Message, tag="hand-back"):
    number: int
    agree: bool


Move = Start | Throw | Pass | Undo | Answer | Skip
Arrangement = Adding | Sit | Remove | StandIn | Host | Paid | Settings | AddBot | Order | HandBack
Message = Hello | Ping | Move | Arrangement

MESSAGE: msgspec.json.Decoder[Message] = msgspec.json.Decoder(Message)


def read(decoder: msgspec.json.Decoder[T], data: str | bytes) -> T:
    try:
        return decoder.decode(data)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Malformed(f"That message cannot be read: {str(error)[:200]}.") from None


def error(refusal: Refusal) -> dict[str, str]:
    message = str(refusal)
    if isinstance(refusal, StoreError):
        # The store's own words name files on the server, and flags that a guest cannot use.
        logging.getLogger(__name__).error(message)
        message = "The server could not save that, so nothing has changed. Try again shortly."
    return {"code": refusal.code, "message": message}
