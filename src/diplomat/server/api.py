"""The application's operations and the pages as one FastAPI app, and how errors reach the page."""

import json

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse, Response
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from diplomat.app.application import Application
from diplomat.app.errors import MalformedRequest, as_sentence, failure
from diplomat.app.operations import OPERATIONS
from diplomat.core.errors import DiplomatError, InvalidInput
from diplomat.core.messages import english
from diplomat.server import files
from diplomat.server.guard import Guard
from diplomat.server.routes import add_route


def create_app(application: Application, secret: str | None = None) -> FastAPI:
    """With a `secret`, the app answers other machines, but only to requests that show it."""
    api = FastAPI(title="Diplomat", openapi_url="/api/openapi.json", docs_url=None, redoc_url=None)
    api.state.application = application
    for name, operation in OPERATIONS.items():
        add_route(api, name, operation)
    api.router.routes.extend(files.ROUTES)
    api.add_middleware(Guard, secret=secret)
    for kind in (DiplomatError, HTTPException, RequestValidationError, ClientDisconnect):
        api.add_exception_handler(kind, _error_reply)
    return api


async def _error_reply(_request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        return JSONResponse({"error": as_sentence(error.detail)}, error.status_code, error.headers)
    if isinstance(error, RequestValidationError):
        error = _fault(error)
    status, said = failure(error if isinstance(error, DiplomatError) else DiplomatError(str(error)))
    # Escaped to ASCII, since what a player sent may hold half of a surrogate pair.
    reply = json.dumps({"error": as_sentence(english(said)), "message": said})
    return Response(reply, status, media_type="application/json")


def _fault(error: RequestValidationError) -> InvalidInput:
    match error.errors()[0]:
        case {"type": "missing", "loc": ("body", action, field)} if field != "revision":
            return InvalidInput(f'the action {action} needs "{field}"')
        case fault:
            return MalformedRequest(".".join(map(str, fault["loc"])), fault["msg"])
