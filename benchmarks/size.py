"""How much room the game takes once it is installed, with everything that it depends on."""

from collections.abc import Iterator
from importlib.metadata import distribution
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

import dodeca
from benchmarks.measure import Result

MOST_MEGABYTES = 105


def run() -> Iterator[Result]:
    # In a clone the game is installed as a link to its source, so its own files are found apart.
    files = set(Path(dodeca.__file__).parent.rglob("*"))
    for name in _needed(Requirement("double-dodecahedron")):
        files.update(Path(file.locate()) for file in distribution(name).files or ())
    counted = {file.resolve() for file in files if file.is_file() and file.suffix != ".pyc"}
    megabytes = sum(file.stat().st_size for file in counted) / 1e6
    yield Result(
        "the installed package with its dependencies, without bytecode",
        f"{megabytes:.0f} MB",
        f"under {MOST_MEGABYTES} MB",
        megabytes < MOST_MEGABYTES,
    )


def _needed(requirement: Requirement) -> set[str]:
    """The name of a package, and of all that installing it brings in on this platform."""
    names = {str(canonicalize_name(requirement.name))}
    extras = requirement.extras or {""}
    for needed in map(Requirement, distribution(requirement.name).requires or ()):
        if not needed.marker or any(needed.marker.evaluate({"extra": each}) for each in extras):
            names |= _needed(needed)
    return names
