"""The web application: its routes, its headers, and how a refusal becomes a response."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from urllib.parse import urlsplit

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Mount, Route, WebSocketRoute

from dodeca.dealer.rights import Forbidden
from dodeca.game.errors import Refusal
from dodeca.lobby import learning, messages
from dodeca.lobby import routes as tables
from dodeca.lobby.lobby import Lobby
from dodeca.server import limits, page
from dodeca.server.requests import address_of, is_from_our_page, json, lobby_of
from dodeca.server.sockets import live

# The server adds these to every response.
HEADERS = [
    (
        "Content-Security-Policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
        "connect-src 'self'; base-uri 'self'; form-action 'self'; frame-ancestors 'none'",
    ),
    ("X-Content-Type-Options", "nosniff"),
    ("Referrer-Policy", "same-origin"),
    ("Cache-Control", "no-store"),
]
_STATUSES = {
    403: ("forbidden", "locked"),
    404: ("no-such-table", "no-such-player", "not-found"),
    409: ("name-taken", "table-full", "stale", "no-practice"),
    413: ("too-large",),
    429: ("rate-limit",),
    503: ("busy", "not-saved"),
}

Endpoint = Callable[[Request], Awaitable[Response]]


def build_app(lobby: Lobby, public_url: str | None = None, lan_url: str | None = None) -> Starlette:
    routes = _routes()
    # A proxy may take its prefix off the path, or leave it on.
    if prefix := urlsplit(public_url or "").path.rstrip("/"):
        routes.append(Mount(prefix, routes=_routes()))
    app = Starlette(
        routes=routes,
        middleware=[Middleware(GZipMiddleware, compresslevel=5)],
        exception_handlers={Refusal: _refused, HTTPException: _refused, ClientDisconnect: _refused},
        lifespan=_lifespan,
    )
    app.state.lobby, app.state.sittings = lobby, {}
    app.state.public_url, app.state.lan_url = public_url, lan_url
    return app


def _routes() -> list[BaseRoute]:
    pages = ("/", "/t/{code}", "/practice", "/progress", "/tutorial")
    return [
        WebSocketRoute("/api/tables/{code}/live", live),
        Route("/healthz", _healthy),
        *(Route(path, page.page) for path in pages),
        Route("/static/{name:path}", page.static),
        _api("POST", "tables", tables.create),
        _api("GET", "tables/{code}", tables.record),
        _api("POST", "tables/{code}/seats", tables.join),
        _api("POST", "tables/{code}/claims", tables.claim),
        _api("GET", "tables/{code}/invitation", tables.invitation),
        _api("GET", "tables/{code}/reports/{name}", tables.report),
        _api("GET", "tables/{code}/download/{form}", tables.download),
        _api("GET", "rules", tables.rules),
        _api("POST", "tutorial", tables.create_tutorial),
        _api("POST", "practice", learning.start),
        _api("POST", "practice/answer", learning.answer),
        _api("GET", "progress", learning.progress),
    ]


def _api(method: str, path: str, endpoint: Endpoint) -> Route:
    async def guarded(request: Request) -> Response:
        lobby_of(request).limits.spend(limits.REQUESTS, address_of(request))
        if not is_from_our_page(request):
            raise Forbidden("Another site's page cannot use this server.")
        return await endpoint(request)

    return Route(f"/api/{path}", guarded, methods=[method])


async def _healthy(_: Request) -> Response:
    return json({"ok": True})


async def _refused(_: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        code = error.detail.lower().replace(" ", "-")
        return json({"code": code, "message": f"{error.detail}."}, error.status_code)
    refusal = error if isinstance(error, Refusal) else Refusal("The request was cut short.")
    status = next((status for status, codes in _STATUSES.items() if refusal.code in codes), 400)
    return json(messages.error(refusal), status)


@asynccontextmanager
async def _lifespan(app: Starlette) -> AsyncIterator[None]:
    housekeeping = asyncio.create_task(app.state.lobby.keep_house())
    yield
    housekeeping.cancel()
    await asyncio.gather(housekeeping, return_exceptions=True)
