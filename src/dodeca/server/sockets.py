"""A table's socket: hello, and then one message at a time."""

import asyncio
from contextlib import suppress

from starlette.websockets import WebSocket, WebSocketDisconnect

from dodeca.dealer.arranging import arrange
from dodeca.dealer.rights import Forbidden, move
from dodeca.game.errors import Malformed, Refusal
from dodeca.lobby import messages
from dodeca.lobby.codes import hashed
from dodeca.lobby.lobby import Lobby
from dodeca.lobby.room import Room
from dodeca.lobby.updates import error_message
from dodeca.server import limits
from dodeca.server.client import Client, encode
from dodeca.server.requests import address_of, is_from_our_page, lobby_of

HELLO_WITHIN = 10  # seconds
_POLICY_VIOLATION = 1008


async def live(socket: WebSocket) -> None:
    if not is_from_our_page(socket):
        await socket.close(_POLICY_VIOLATION)
        return
    lobby = lobby_of(socket)
    with suppress(WebSocketDisconnect):
        await socket.accept()
        try:
            with (
                lobby.limits.connection("server"),
                lobby.limits.connection("address", address_of(socket)),
            ):
                room, client = await _greet(socket, lobby)
                with lobby.limits.connection("table", room.code):
                    await _converse(socket, lobby, room, client)
        except Refusal as refusal:
            await socket.send_text(error_message(refusal).decode())
            await socket.close(_POLICY_VIOLATION)


async def _greet(socket: WebSocket, lobby: Lobby) -> tuple[Room, Client]:
    lobby.limits.spend(limits.REQUESTS, address_of(socket))
    try:
        hello = messages.read(
            messages.MESSAGE, await asyncio.wait_for(_receive(socket), HELLO_WITHIN)
        )
    except TimeoutError:
        hello = None
    if not isinstance(hello, messages.Hello):
        raise Malformed('The first message must be {"type": "hello"}.', "hello-first")
    client = Client()
    client.guest = None if hello.token is None else hashed(hello.token)
    client.learner = hashed(hello.learner) if hello.learner else None
    room = await lobby.find(socket.path_params["code"], address_of(socket), client.guest)
    if client.guest and not room.knows(client.guest):
        raise Forbidden("This table does not know you. Please join again.", "wrong-token")
    return room, client


async def _converse(socket: WebSocket, lobby: Lobby, room: Room, client: Client) -> None:
    sender = asyncio.create_task(client.deliver(socket.send_text))
    room.enter(client)
    try:
        while True:
            data = await _receive(socket)
            try:
                lobby.limits.spend(limits.MESSAGES, id(client))
                await _obey(room, client, messages.read(messages.MESSAGE, data))
            except Refusal as refusal:
                client.send(error_message(refusal))
            if client.has_backlog:
                await asyncio.sleep(0)  # a flood of messages must leave time to send the replies
    finally:
        room.leave(client)
        sender.cancel()
        await asyncio.gather(sender, return_exceptions=True)


async def _obey(room: Room, client: Client, message: messages.Message) -> None:
    if isinstance(message, messages.Move):
        await move(room, client, message)
    elif isinstance(message, messages.Ping):
        client.send(encode({"type": "pong"}))
    elif isinstance(message, messages.Hello):
        raise Malformed("Say hello only once.")
    else:
        await arrange(room, client.guest, message)


async def _receive(socket: WebSocket) -> str | bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    data: str | bytes = message.get("text") or message.get("bytes") or ""
    return data
