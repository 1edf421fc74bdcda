"""An event loop for Windows that goes on listening, whatever becomes of one connection."""

import asyncio
import socket
import sys
from collections.abc import Awaitable, Callable
from typing import TypeVar

T = TypeVar("T")


async def accept_past_errors(
    accept: Callable[[socket.socket], Awaitable[T]], listener: socket.socket
) -> T:
    """The stock loop closes its listener if a phone hangs up while it is being accepted."""
    while True:
        try:
            return await accept(listener)
        except OSError:
            if listener.fileno() == -1:
                raise
            await asyncio.sleep(0.01)


if sys.platform == "win32":

    class _Proactor(asyncio.IocpProactor):
        def accept(self, listener: socket.socket) -> asyncio.Future[object]:
            return asyncio.ensure_future(accept_past_errors(super().accept, listener))

    def new_loop() -> asyncio.AbstractEventLoop:
        # The other kind of loop has no such fault, but holds only 512 sockets.
        return asyncio.ProactorEventLoop(_Proactor())
