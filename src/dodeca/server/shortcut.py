"""Lets an update be written the moment it is made, where ASGI would need a task to wake and send.

Every move is sent to three sockets or more, so that waking is a large part of its cost.
"""

from collections.abc import Callable

from starlette.types import Scope
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame, Opcode
from websockets.protocol import OPEN

WriteNow = Callable[[bytes], bool]


class ShortcutProtocol(WebSocketsSansIOProtocol):
    async def run_asgi(self) -> None:
        self.scope["state"]["write_now"] = self.write_now
        await super().run_asgi()

    def write_now(self, text: bytes) -> bool:
        """Whether this was sent. It is not, to a client that has fallen behind or is going."""
        is_open = self.conn.state is OPEN and not self.transport.is_closing()
        if is_ready := is_open and self.writable.is_set():
            self.transport.write(Frame(Opcode.TEXT, text).serialize(mask=False))
        return is_ready


def shortcut(scope: Scope) -> WriteNow:
    write_now: WriteNow = scope["state"]["write_now"]
    return write_now
