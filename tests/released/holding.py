"""Comparing today's JSON with a release's."""

import json
from pathlib import Path

from pytest import approx

# These hold a time, a secret or a path, so only their type is promised.
_VARYING = ("played", "until", "seconds", "at", "file", "token", "code", "table", "link", "qr")
_COUNTING = ("wait", "host_wait", "scene", "number", "seconds_left")


def pinned(name):
    return json.loads(Path(__file__).with_name(name).read_text("utf-8"))


def lost(found, released, place=""):
    """Each place at which JSON lacks what it had in a release. It may have gained fields."""
    if isinstance(released, dict) and isinstance(found, dict):
        for key, value in released.items():
            if key not in found:
                yield f"{place}/{key} is gone"
            elif key not in _VARYING + _COUNTING or type(found[key]) is not type(value):
                yield from lost(found[key], value, f"{place}/{key}")
    elif isinstance(released, list) and isinstance(found, list) and len(found) == len(released):
        for index, pair in enumerate(zip(found, released, strict=True)):
            yield from lost(*pair, f"{place}/{index}")
    elif found != (approx(released, abs=1e-8) if isinstance(released, float) else released):
        yield f"{place} is {found!r}, and was {released!r}"


def shape(document):
    """JSON with each value replaced by the name of its type, and each list cut to one item."""
    if isinstance(document, dict):
        return {key: shape(value) for key, value in document.items()}
    if isinstance(document, list):
        return [shape(item) for item in document[:1]]
    return "number" if type(document) in (int, float) else type(document).__name__
