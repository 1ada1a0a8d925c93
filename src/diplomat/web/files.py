"""The pages and their files: compressed, and checked for changes on each visit."""

import gzip
import hashlib
import re
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from fastapi import APIRouter, HTTPException, Request, Response

STATIC = Path(__file__).parent / "static"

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

router = APIRouter(include_in_schema=False)


class _Content(NamedTuple):
    plain: bytes
    compressed: bytes
    tag: str


@router.api_route("/static/{name:path}", methods=["GET", "HEAD"])
async def static_file(request: Request, name: str) -> Response:
    return _serve(request, name)


@router.api_route("/", methods=["GET", "HEAD"])
async def table(request: Request) -> Response:
    return _serve(request, "index.html")


@router.api_route("/{name}", methods=["GET", "HEAD"])
async def page(request: Request, name: str) -> Response:
    return _serve(request, f"{name}.html")


def _serve(request: Request, name: str) -> Response:
    path = _find(name)
    status = path.stat()
    content = _read(path, status.st_mtime_ns, status.st_size)
    headers = {"ETag": content.tag, "Cache-Control": "no-cache", "Vary": "Accept-Encoding"}
    if content.tag in request.headers.get("if-none-match", ""):
        return Response(status_code=304, headers=headers)
    body = content.plain
    if "gzip" in request.headers.get("accept-encoding", ""):
        body, headers["Content-Encoding"] = content.compressed, "gzip"
    return Response(body, headers=headers, media_type=MEDIA_TYPES[path.suffix])


def _find(name: str) -> Path:
    if _PLAIN_NAME.fullmatch(name):
        path = STATIC / name
        if path.suffix in MEDIA_TYPES and path.is_file():
            return path
    raise HTTPException(404, "There is no such page.")


@lru_cache(maxsize=256)
def _read(path: Path, _modified: int, _size: int) -> _Content:
    plain = path.read_bytes()
    tag = f'W/"{hashlib.sha256(plain).hexdigest()[:16]}"'
    return _Content(plain, gzip.compress(plain, mtime=0), tag)
