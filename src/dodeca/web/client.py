"""One open socket, with a queue and a sender of its own, so that it can hold up no one else."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable

import msgspec

BACKLOG = 64  # every update is whole, so a client that falls behind loses only the oldest

_encode = msgspec.json.Encoder().encode


class Client:
    def __init__(self) -> None:
        self.guest: str | None = None  # the hash of its token; a spectator has none
        self.learner: str | None = None
        self._waiting: deque[str] = deque(maxlen=BACKLOG)
        self._ready = asyncio.Event()

    @property
    def has_backlog(self) -> bool:
        return len(self._waiting) > 1

    def send(self, message: object) -> None:
        self._waiting.append(_encode(message).decode())
        self._ready.set()

    async def deliver(self, send_text: Callable[[str], Awaitable[None]]) -> None:
        while True:
            await self._ready.wait()
            self._ready.clear()
            while self._waiting:
                await send_text(self._waiting.popleft())
