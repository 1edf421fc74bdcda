"""Writing a file that someone has named, without harming what was there if that fails."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from dodeca.store.files import StoreError, home_file


@contextmanager
def replacing(target: Path) -> Iterator[Path]:
    """A draft that takes the file's place once it is whole. A device or a pipe is used as it is."""
    try:
        if target.exists() and not target.is_file():
            yield target
            return
        real = target.resolve()
        if real == home_file().resolve():
            raise StoreError(f"{target} is where the games are saved. Choose another name.")
        draft = real.with_name(f".{real.name}.{os.getpid()}.draft")
        draft.touch()
        try:
            yield draft
            draft.replace(real)
        finally:
            draft.unlink(missing_ok=True)
    except (OSError, sqlite3.Error) as error:
        reason = error.strerror if isinstance(error, OSError) else error
        raise StoreError(f"{target} cannot be written ({reason}). Choose another place.") from None
