"""The application: its routes, and how errors reach the page."""

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from diplomat.core.errors import DiplomatError, quoted
from diplomat.server import (
    coach_routes,
    exchange_routes,
    files,
    game_routes,
    player_routes,
    rules_routes,
)
from diplomat.server.guard import Guard
from diplomat.store.errors import NoSuchGame, StorageError, UnreadableGame
from diplomat.store.library import Library

API_ROUTERS = (
    game_routes.router,
    rules_routes.router,
    player_routes.router,
    exchange_routes.router,
    coach_routes.router,
)
_STATUSES: dict[type[Exception], int] = {NoSuchGame: 404, UnreadableGame: 409, StorageError: 507}


def create_app(library: Library, secret: str | None = None) -> FastAPI:
    """With a `secret`, the app answers other machines, but only to requests that show it."""
    app = FastAPI(title="Diplomat", openapi_url="/api/openapi.json", docs_url=None, redoc_url=None)
    app.state.library = library
    for router in API_ROUTERS:
        app.include_router(router, prefix="/api")
    app.router.routes.extend(files.ROUTES)
    app.add_middleware(Guard, secret=secret)
    for kind in (DiplomatError, HTTPException, RequestValidationError, ClientDisconnect):
        app.add_exception_handler(kind, _error_reply)
    return app


async def _error_reply(_request: Request, error: Exception) -> JSONResponse:
    status, message, headers = _STATUSES.get(type(error), 400), str(error), None
    if isinstance(error, HTTPException):
        status, message, headers = error.status_code, error.detail, error.headers
    elif isinstance(error, RequestValidationError):
        fault = error.errors()[0]
        place = ".".join(map(str, fault["loc"]))
        status, message = 422, f"the request is wrong at {quoted(place)}: {fault['msg']}"
    return JSONResponse({"error": _as_sentence(message)}, status, headers)


def _as_sentence(message: str) -> str:
    message = message.encode(errors="replace").decode()
    return message[:1].upper() + message[1:] + ("" if message.endswith((".", "?")) else ".")
