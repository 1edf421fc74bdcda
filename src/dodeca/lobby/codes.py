"""Table codes and tokens."""

import hashlib
import re
import secrets
from itertools import count
from math import perm

from dodeca.game.tidying import tidy

# No vowels, so no words; and no L, N, Q or V, which look or sound like other characters.
LETTERS = "BCDFGHJKMPRSTWXZ"

_UNWELCOME = re.compile("FCK|FKR|SHT|DCK|WTF|PRK|TWT|BTCH|BDSM|CWM|CRWT|TSK|PHT")
_SPARSENESS = 40  # of all codes of one length, at most one in this many is in use


def new_code(tables: int) -> str:
    """Four letters, or more when there are so many tables that a guess might hit one."""
    length = next(n for n in count(4) if perm(len(LETTERS), n) > tables * _SPARSENESS)
    while _UNWELCOME.search(code := "".join(secrets.SystemRandom().sample(LETTERS, length))):
        continue
    return code


def read_code(text: str) -> str | None:
    """A code as it was meant, in whatever case and spacing it was typed."""
    code = re.sub("[ .,-]", "", tidy(text)).upper()
    return code if re.fullmatch(f"[{LETTERS}]{{4,{len(LETTERS)}}}", code) else None


def new_token() -> str:
    return secrets.token_urlsafe(24)


def hashed(token: str) -> str:
    """A token is long and random, so a plain hash is enough to keep it from being recovered."""
    return hashlib.sha256(token.encode()).hexdigest()
