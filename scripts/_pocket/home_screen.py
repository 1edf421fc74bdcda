"""What a phone needs to put the game on its home screen: a manifest, and icons."""

import json
from pathlib import Path

from _setup import step

from _pocket.parts import HERE, Files, cached, files_in

FELT = "#124430"
APPLE_ICON = "icons/180.png"

_SIZES = (180, 192, 512)


def manifest() -> bytes:
    icons = [
        {"src": f"icons/{size}.png", "sizes": f"{size}x{size}", "type": "image/png", "purpose": use}
        for size in _SIZES
        for use in ("any", "maskable")
    ]
    fields = {
        "name": "Double Dodecahedron",
        "short_name": "Dodeca",
        "description": "Throw two d20, and beat the high total. It needs no signal.",
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": FELT,
        "theme_color": FELT,
        "icons": icons,
    }
    return json.dumps(fields, indent=2).encode()


def icons(die: bytes) -> Files:
    """The page's own icon on felt, small enough to survive being cut to a circle."""
    picture = (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">'
        f'<rect width="100" height="100" fill="{FELT}"/>'
        f'<svg x="14" y="14" width="72" height="72">{die.decode()}</svg></svg>'
    ).encode()

    def draw(folder: Path) -> None:
        (folder / "icon.svg").write_bytes(picture)
        for size in _SIZES:
            step("node", HERE / "icon.mjs", folder / "icon.svg", folder / f"{size}.png", size)

    drawn = files_in(cached("icons", picture + repr(_SIZES).encode(), draw), "*.png")
    return {f"icons/{name}": data for name, data in drawn.items()}
