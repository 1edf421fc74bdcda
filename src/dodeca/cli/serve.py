"""`dodeca serve`."""

import sys
from contextlib import suppress
from typing import Annotated
from urllib.parse import urlsplit

from typer import Option

from dodeca.cli.flags import Json
from dodeca.cli.streams import print_json
from dodeca.game.errors import Malformed, quoted
from dodeca.store.database import Database
from dodeca.terminal.drawing import console
from dodeca.terminal.qr import qr_code

_EVERYWHERE = ("0.0.0.0", "::")
_LOOPBACK = ("127.", "::1", "localhost")


def serve(
    port: Annotated[int, Option(metavar="N", min=0, max=65535, help="0 for any free one.")] = 2020,
    lan: Annotated[bool, Option("--lan", help="Let in phones on the same network.")] = False,
    host: Annotated[str | None, Option(metavar="ADDRESS", help="Listen only here.")] = None,
    public_url: Annotated[str | None, Option(metavar="URL", help="Where a proxy shows it.")] = None,
    rate_limit: Annotated[bool, Option(help="Limit each address and socket.")] = True,
    json: Json = False,
) -> None:
    """Host tables for everyone's phones."""
    from dodeca.lobby.lobby import Lobby
    from dodeca.server.addresses import lan_addresses
    from dodeca.server.app import build_app
    from dodeca.server.limits import Limits
    from dodeca.server.listening import listen, run

    public_url = public_url and _checked(public_url)
    host = host or (_EVERYWHERE[0] if lan else "127.0.0.1")
    with Database.at_home() as database, listen(host, port) as listener:
        hosts = (lan_addresses() or ["127.0.0.1"]) if host in _EVERYWHERE else [host]
        port = listener.getsockname()[1]
        urls = [f"http://{f'[{each}]' if ':' in each else each}:{port}/" for each in hosts]
        lan_url = None if hosts[0].startswith(_LOOPBACK) else urls[0]
        if json:
            print_json({"url": public_url or urls[0], "listening": urls})
        else:
            _announce(public_url or urls[0], urls, reachable=bool(public_url or lan_url), lan=lan)
        sys.stdout.flush()
        run(build_app(Lobby(database, Limits(rates=rate_limit)), public_url, lan_url), listener)


def _announce(url: str, urls: list[str], *, reachable: bool, lan: bool) -> None:
    out = console()
    print(f"Double Dodecahedron is at {url}")
    out.print(qr_code(url, ascii_only=out.options.ascii_only))
    if others := [each for each in urls if each != url]:
        print(f"This machine is also at {', '.join(others)}")
    if reachable:
        print("Point a phone's camera at the code to join.")
    elif lan:
        print("No network was found, so phones cannot join. Connect to Wi-Fi and start again.")
    else:
        print("Only this machine can open that. To let phones in, run: dodeca serve --lan")
    print("Ctrl-C stops the server. Every move is saved.")


def _checked(url: str) -> str:
    with suppress(ValueError):
        parts = urlsplit(url)
        if (
            parts.scheme in ("http", "https")
            and parts.hostname
            and not parts.query + parts.fragment
        ):
            return url.rstrip("/") + "/"
    raise Malformed(f"--public-url is like https://example.org/dice/, not {quoted(url)}.")
