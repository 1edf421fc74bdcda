"""One open socket, with a queue and a sender of its own, so that it can hold up no one else."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable

import msgspec

BACKLOG = 64  # every update is whole, so a client that falls behind loses only the oldest

encode = msgspec.json.Encoder().encode


class Client:
    def __init__(self) -> None:
        self.guest: str | None = None  # the hash of its token; a spectator has none
        self.learner: str | None = None
        self._waiting: deque[bytes] = deque(maxlen=BACKLOG)
        self._idle: asyncio.Future[None] | None = None

    @property
    def has_backlog(self) -> bool:
        return len(self._waiting) > 1

    def send(self, message: bytes) -> None:
        self._waiting.append(message)
        if self._idle and not self._idle.done():
            self._idle.set_result(None)

    async def deliver(self, send_text: Callable[[str], Awaitable[None]]) -> None:
        # This runs for every update to every client, and a bare future is cheaper than an Event.
        loop = asyncio.get_running_loop()
        while True:
            while self._waiting:
                await send_text(self._waiting.popleft().decode())
            self._idle = loop.create_future()
            await self._idle
