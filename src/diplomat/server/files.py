"""The pages and their files: compressed, and checked for changes on each visit."""

from pathlib import Path, PurePath

from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import HTMLResponse, PlainTextResponse, Response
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


async def _page(request: Request) -> Response:
    """Every page is the one document, whose router shows the page that the address names."""
    if request.path_params.get("name", "index") not in ("index", *page_names()):
        return PlainTextResponse(_NO_SUCH_PAGE, 404)
    languages = " ".join(sorted(file.stem for file in LOCALES.glob("*.json")))
    html = (STATIC / "index.html").read_text(encoding="utf-8")
    html = html.replace("<html", f'<html data-languages="{languages}"', 1)
    return HTMLResponse(html, headers={"Cache-Control": "no-cache"})


def page_names() -> list[str]:
    return sorted(markup.parent.name for markup in STATIC.glob("pages/*/page.html"))


def _compressed(files: StaticFiles) -> ASGIApp:
    return GZipMiddleware(files, minimum_size=1, compresslevel=4)  # a 304 must stay empty


ROUTES = [
    Mount("/static/locales", _compressed(_Files(directory=LOCALES))),
    Mount("/static", _compressed(_Files(directory=STATIC))),
    Route("/", _page),
    Route("/{name}", _page),
]
