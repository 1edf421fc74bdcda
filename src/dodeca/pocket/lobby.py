"""A lobby with one guest, the phone's owner, whose tables are ordinary tables of the home."""

from collections.abc import Mapping, Sequence

from dodeca.dealer.company import OWNER
from dodeca.dealer.dealer import Dealer
from dodeca.dealer.mine import Visit
from dodeca.game.errors import Refusal
from dodeca.game.facts import Fact
from dodeca.lobby.lobby import Lobby
from dodeca.lobby.room import Room
from dodeca.store.catalogue import Tables
from dodeca.store.database import Database
from dodeca.store.log import Log
from dodeca.store.notebooks import SavedNotebook
from dodeca.store.rooms import Guests

_UNSAVED = "tutorial"


class PocketLobby(Lobby):
    """A table's code is its id, so that its address survives a new name."""

    def guest(self, token: str | None) -> str:
        return OWNER

    def notebook(self, token: str | None) -> SavedNotebook:
        """Nothing is secret from the owner, so a token is just the learner's key in the file."""
        if token:
            return SavedNotebook(self.database, token)
        return SavedNotebook.of_browser(self.database, OWNER)

    async def find(self, text: str) -> Room:
        try:
            return await super().find(text)
        except Refusal as refusal:
            raise gone() if refusal.code == "no-such-table" else refusal from None

    def read_code(self, text: str) -> str | None:
        return text

    def code_of(self, log: Log) -> str:
        return str(log.id) if log.database is self.database else f"{_UNSAVED}{log.id}"

    def saved_log(self, code: str) -> Log | None:
        is_an_id = code.isascii() and code.isdigit() and len(code) < 18
        return Tables(self.database).with_id(int(code)) if is_an_id else None

    def saved_dealer(self, code: str) -> Dealer | None:
        log = self.saved_log(code)
        return self._dealer(log) if log and self.code_of(log) == code else None

    def visits(self, tokens: Mapping[str, str]) -> list[Visit]:
        return [
            Visit.of_owner(self.code_of(each.log), each) for each in Tables(self.database).listed()
        ]

    def new_dealer(self, database: Database, facts: Sequence[Fact], guests: Guests) -> Dealer:
        return self._dealer(Tables(database).create(None, facts))

    def _dealer(self, log: Log) -> Dealer:
        return Dealer(log, self.lanes, bests=Tables(log.database).bests_beside(log))


def gone() -> Refusal:
    return Refusal("That game is not saved on this phone.", "no-such-table")
