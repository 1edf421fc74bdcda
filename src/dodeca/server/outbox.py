"""One socket's queue and sender, so that a slow client can hold up no one else."""

import asyncio
from collections import deque

from starlette.types import Send

BACKLOG = 64  # every update is whole, so a client that falls behind loses only the oldest


class Outbox:
    def __init__(self, send: Send) -> None:
        self._send = send
        self._waiting: deque[bytes] = deque()
        self._idle: asyncio.Future[None] | None = None

    def __len__(self) -> int:
        return len(self._waiting)

    def send(self, message: bytes) -> None:
        if len(self._waiting) >= BACKLOG:
            # An answer to a command is not repeated by a later message, so an update goes first.
            updates = (each for each in self._waiting if each.startswith(b'{"type":"update"'))
            self._waiting.remove(next(updates, self._waiting[0]))
        self._waiting.append(message)
        if self._idle and not self._idle.done():
            self._idle.set_result(None)

    async def deliver(self) -> None:
        # This runs for every update to every client, and a bare future is cheaper than an Event.
        loop = asyncio.get_running_loop()
        while True:
            while self._waiting:
                await self._send(
                    {"type": "websocket.send", "text": self._waiting.popleft().decode()}
                )
            self._idle = loop.create_future()
            await self._idle
