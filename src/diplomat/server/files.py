"""The pages and their files: compressed, and checked for changes on each visit."""

import gzip
import hashlib
import re
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route

STATIC = Path(__file__).parents[1] / "page"

# Not `mimetypes`, which on Windows reads the registry and may call a script plain text.
MEDIA_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".ico": "image/x-icon",
    ".woff2": "font/woff2",
    ".txt": "text/plain",
}
# Folders and a file name, with nothing that could lead out of `STATIC` on any system.
_PLAIN_NAME = re.compile(r"([\w-]{1,60}/){0,5}[\w-][\w.-]{0,60}", re.ASCII)
_NO_SUCH_PAGE = "There is no such page."


class _Content(NamedTuple):
    plain: bytes
    compressed: bytes
    tag: str


async def _static_file(request: Request) -> Response:
    return _serve(request, request.path_params["name"])


async def _page(request: Request) -> Response:
    """Every page is the one document, whose router shows the page that the address names."""
    if request.path_params.get("name", "index") not in ("index", *page_names()):
        return PlainTextResponse(_NO_SUCH_PAGE, 404)
    return _serve(request, "index.html")


def page_names() -> list[str]:
    return sorted(markup.parent.name for markup in STATIC.glob("pages/*/page.html"))


ROUTES = [Route("/static/{name:path}", _static_file), Route("/", _page), Route("/{name}", _page)]


def _serve(request: Request, name: str) -> Response:
    path = STATIC / name
    if not (_PLAIN_NAME.fullmatch(name) and path.suffix in MEDIA_TYPES and path.is_file()):
        return PlainTextResponse(_NO_SUCH_PAGE, 404)
    status = path.stat()
    content = _read(path, status.st_mtime_ns, status.st_size)
    headers = {"ETag": content.tag, "Cache-Control": "no-cache", "Vary": "Accept-Encoding"}
    if content.tag in request.headers.get("if-none-match", ""):
        return Response(status_code=304, headers=headers)
    body = content.plain
    if "gzip" in request.headers.get("accept-encoding", ""):
        body, headers["Content-Encoding"] = content.compressed, "gzip"
    return Response(body, headers=headers, media_type=MEDIA_TYPES[path.suffix])


@lru_cache(maxsize=256)
def _read(path: Path, _modified: int, _size: int) -> _Content:
    plain = path.read_bytes()
    tag = f'W/"{hashlib.sha256(plain).hexdigest()[:16]}"'
    return _Content(plain, gzip.compress(plain, mtime=0), tag)
