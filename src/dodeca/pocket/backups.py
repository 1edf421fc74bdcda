"""Saving the phone's file, and putting another in its place."""

from contextlib import closing
from datetime import date
from pathlib import Path

from dodeca.game.errors import Refusal
from dodeca.lobby.calls import Reply, Request
from dodeca.pocket.home import BrowserDatabase, Home, fault_of
from dodeca.pocket.lobby import every_learner
from dodeca.store import backup
from dodeca.store.catalogue import Tables
from dodeca.store.database import Database
from dodeca.store.files import StoreError
from dodeca.store.log import Replay
from dodeca.view.words import count, listed

LARGEST = 50_000_000  # bytes; a phone holds several copies in memory while it restores one

_JOURNAL_MODE = slice(18, 20)  # in SQLite's header
_WAL, _NO_WAL = b"\2\2", b"\1\1"


async def save(home: Home, request: Request) -> Reply:
    """Between transactions the file itself is a whole backup, and a damaged one is still wanted."""
    name = f"dodeca-{date.today()}.sqlite3"
    return Reply(200, "application/vnd.sqlite3", home.path.read_bytes(), name)


async def offer(home: Home, request: Request) -> Reply:
    """Check a backup and hold it ready. The answer is the question to ask before it is restored."""
    draft = _draft(home)
    draft.unlink(missing_ok=True)
    if len(request.body) > LARGEST:
        limit = f"{LARGEST // 1_000_000} MB"
        raise Refusal(
            f"That file is too large: a phone takes a backup of up to {limit}.", "too-large"
        )
    try:
        offered = _checked(request.body, draft)
    except StoreError as error:
        draft.unlink()
        fault = fault_of(error, draft, "That file")
        raise Refusal(f"{fault} Nothing has been changed.", "bad-backup") from None
    return Reply.json({"question": f"That backup has {offered or 'nothing in it'}. {_risk(home)}"})


async def restore(home: Home, request: Request) -> Reply:
    if not (draft := _draft(home)).exists():
        raise Refusal("No backup is waiting to be restored. Choose the file again.", "no-backup")
    home.replace_with(draft.read_bytes())
    draft.unlink()
    return Reply.json({"news": "The backup has been restored."})


def _draft(home: Home) -> Path:
    return home.path.with_name("offered.sqlite3")


def _checked(data: bytes, draft: Path) -> str:
    """Write the draft in today's format, replay all of it, and say what it has."""
    # A home's own file may be offered, and the browser's SQLite cannot open one marked as WAL.
    if data[_JOURNAL_MODE] == _WAL:
        data = data[: _JOURNAL_MODE.start] + _NO_WAL + data[_JOURNAL_MODE.stop :]
    draft.write_bytes(data)
    backup.check(draft)
    with closing(BrowserDatabase(draft)) as database:
        for listing in Tables(database).listed():
            Replay(listing.log).finished()
        return _contents(database)


def _risk(home: Home) -> str:
    try:
        here = _contents(home.lobby.database)
    except Refusal:
        return "It will replace the saved games on this phone, which cannot be read."
    if not here:
        return "Nothing is saved on this phone yet, so nothing will be lost."
    return f"It will replace everything on this phone: {here}. That cannot be undone."


def _contents(database: Database) -> str:
    """`2 games, 31 rounds and 1 learner`, or nothing."""
    listings = Tables(database).listed()
    numbers = {
        "game": len(listings),
        "round": sum(listing.summary.tally.rounds for listing in listings),
        "learner": len(every_learner(database).names()),
    }
    parts = [count(number, thing) for thing, number in numbers.items() if number]
    return listed(parts) if parts else ""
