"""All the server's tables: making them, finding them by code, and letting idle ones go."""

import asyncio
import time
from collections.abc import Sequence
from contextlib import suppress

from dodeca.dealer.dealer import Dealer
from dodeca.game.errors import Refusal
from dodeca.game.facts import Fact
from dodeca.lobby.codes import new_code, read_code
from dodeca.lobby.room import Room
from dodeca.server import limits
from dodeca.server.limits import Limits
from dodeca.store.database import Database
from dodeca.store.rooms import Guests, Rooms

IDLE = 120.0  # seconds that a table with nobody at it stays in memory
SWEEP = 5.0


class Lobby:
    def __init__(self, database: Database, limits: Limits) -> None:
        self.database, self.limits = database, limits
        self._saved = Rooms(database)
        self._unsaved = Rooms(Database(None))  # for tutorials
        self.rooms: dict[str, Room] = {}
        self._opening = asyncio.Lock()
        self._changes_seen = database.outside_changes()

    async def create(self, facts: Sequence[Fact], guests: Guests, *, saved: bool = True) -> Room:
        store = self._saved if saved else self._unsaved

        def make() -> Dealer:
            tables = self._saved.count()
            if tables >= limits.SAVED_TABLES:
                raise Refusal("This server holds all the tables that it can.", "busy")
            while (code := new_code(tables)) in self.rooms or self._saved.tables.find(code):
                continue
            return Dealer(store.create(code, facts, guests))

        async with self._opening:
            self._check_space()
            room = self._hold(Room(store, await asyncio.to_thread(make), guests))
        await room.open()
        return room

    async def find(self, text: str, address: str, guest: str | None = None) -> Room:
        """An address that guesses too much is shut out, except for tables that it has a seat at."""
        code = read_code(text)
        room = self.rooms.get(code or "") or (await self._load(code) if code else None)
        if room is None:
            self.limits.spend(limits.WRONG_CODES, address)
            raise Refusal("No table has that code. Check it and try again.", "no-such-table")
        if not (guest and room.knows(guest)):
            self.limits.check(limits.WRONG_CODES, address)
        room.used_at = time.monotonic()
        return room

    async def keep_house(self) -> None:
        try:
            while True:
                await asyncio.sleep(SWEEP)
                self._sweep()
                with suppress(Refusal):
                    await self._follow_other_processes()
        finally:
            for room in self.rooms.values():
                room.close()

    async def _follow_other_processes(self) -> None:
        """The owner may pay, rename or delete from the command line while a table is open."""
        changes = await asyncio.to_thread(self.database.outside_changes)
        if changes == self._changes_seen:
            return
        self._changes_seen = changes
        for room in [room for room in self.rooms.values() if room.store is self._saved]:
            async with room.arranging:
                if found := await asyncio.to_thread(self._saved.find, room.code):
                    room.guests = found[1]
                    await room.dealer.catch_up()
                else:
                    self.rooms.pop(room.code).close(
                        Refusal("This table has been deleted.", "no-such-table")
                    )

    def _sweep(self) -> None:
        for room in list(self.rooms.values()):
            if room.clients or time.monotonic() - room.used_at < IDLE:
                room.release_lost_adder()
                continue
            self.rooms.pop(room.code).close()
            if room.store is self._unsaved:
                room.store.tables.delete(room.dealer.log)

    async def _load(self, code: str) -> Room | None:
        async with self._opening:
            if code in self.rooms:
                return self.rooms[code]
            if not (found := await asyncio.to_thread(self._saved.find, code)):
                return None
            self._check_space()
            log, guests = found
            room = self._hold(Room(self._saved, await asyncio.to_thread(Dealer, log), guests))
        await room.open()
        return room

    def _hold(self, room: Room) -> Room:
        self.rooms[room.code] = room
        return room

    def _check_space(self) -> None:
        if len(self.rooms) >= limits.OPEN_TABLES:
            raise Refusal("This server has too many tables open. Try again shortly.", "busy")
