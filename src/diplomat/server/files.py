"""The pages and their files: compressed, and checked for changes on each visit."""

from pathlib import Path, PurePath

from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Scope

STATIC = Path(__file__).parents[1] / "page"
LOCALES = Path(__file__).parents[1] / "locales"

# Not `mimetypes`, which on Windows reads the registry and may call a script plain text.
MEDIA_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
    ".svg": "image/svg+xml",
    ".png": "image/png",
}
_NO_SUCH_PAGE = "There is no such page."


class _Files(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        try:
            media_type = MEDIA_TYPES[PurePath(path).suffix]
            response = await super().get_response(path, scope)
        except (KeyError, ValueError, HTTPException):
            return PlainTextResponse(_NO_SUCH_PAGE, 404)
        response.headers.update({"Content-Type": media_type, "Cache-Control": "no-cache"})
        return response


_PAGE = _Files(directory=STATIC)


async def _page(request: Request) -> Response:
    """Every page is the one document, whose router shows the page that the address names."""
    if request.path_params.get("name", "index") not in ("index", *page_names()):
        return PlainTextResponse(_NO_SUCH_PAGE, 404)
    return await _PAGE.get_response("index.html", request.scope)


def page_names() -> list[str]:
    return sorted(markup.parent.name for markup in STATIC.glob("pages/*/page.html"))


def _compressed(files: StaticFiles) -> ASGIApp:
    return GZipMiddleware(files, minimum_size=0, compresslevel=4)


ROUTES = [
    Mount("/static/locales", _compressed(_Files(directory=LOCALES))),
    Mount("/static", _compressed(_PAGE)),
    Route("/", _page),
    Route("/{name}", _page),
]
