"""Serving the page. Its files are small, so they are read once and no path is ever built."""

from functools import cache
from pathlib import Path, PurePosixPath

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

PAGE = Path(__file__).parent.parent / "page"

_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


async def page(request: Request) -> Response:
    # Every address in the page is relative, so it works under any prefix that a proxy adds.
    root = b"../" if "code" in request.path_params else b"./"
    return Response(_static()["index.html"].replace(b"ROOT", root), media_type="text/html")


async def static(request: Request) -> Response:
    name = request.path_params["name"]
    kind = _TYPES.get(PurePosixPath(name).suffix)
    if name not in _static() or kind is None:
        raise HTTPException(404)
    return Response(_static()[name], media_type=kind)


@cache
def _static() -> dict[str, bytes]:
    found = (file for file in PAGE.rglob("*") if file.is_file())
    return {file.relative_to(PAGE).as_posix(): file.read_bytes() for file in found}
