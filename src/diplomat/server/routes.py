"""An operation as a FastAPI route, which checks the types of a request's fields."""

import asyncio
import io
from collections.abc import Awaitable, Callable
from concurrent.futures import Future
from inspect import Parameter, Signature, signature
from typing import Annotated, Any, Union, get_args, get_type_hints

from fastapi import Body, FastAPI, Path, Query, Request, Response
from fastapi.responses import JSONResponse
from pydantic import BaseModel, create_model
from starlette.concurrency import run_in_threadpool

from diplomat.app.actions import Action
from diplomat.app.operations import Operation
from diplomat.app.replies import Download

_RAW_BODY = {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}
_REQUEST = Parameter("http", Parameter.KEYWORD_ONLY, annotation=Request)


def add_route(api: FastAPI, name: str, operation: Operation) -> None:
    takes_file = any(field.annotation is bytes for field in operation.fields)
    api.add_api_route(
        operation.path,
        _endpoint(operation, takes_file),
        methods=[operation.method],
        name=name,
        description=operation.function.__doc__,
        openapi_extra={"requestBody": {"content": _RAW_BODY}} if takes_file else None,
    )


def _endpoint(operation: Operation, takes_file: bool) -> Callable[..., Awaitable[Response]]:
    gives_file = signature(operation.function).return_annotation is Download

    async def endpoint(http: Request, **fields: Any) -> Response:
        if operation.body and takes_file:
            fields[operation.body] = await _whole_body(http)
        elif operation.body and isinstance(body := fields[operation.body], BaseModel):
            fields[operation.body] = body.model_dump(exclude_unset=True)
        reply = await run_in_threadpool(operation.function, http.app.state.application, **fields)
        if isinstance(reply, Future):
            reply = await asyncio.wrap_future(reply)
        return _attachment(reply) if gives_file else JSONResponse(reply)

    checked = [_placed(operation, f) for f in operation.fields if f.annotation is not bytes]
    vars(endpoint)["__signature__"] = Signature([_REQUEST, *checked])
    return endpoint


async def _whole_body(http: Request) -> bytes:
    """Grown in one piece, since `http.body()` needs twice the room for a large backup."""
    body = io.BytesIO()
    async for chunk in http.stream():
        body.write(chunk)
    return body.getvalue()


def _placed(operation: Operation, field: Parameter) -> Parameter:
    if field.annotation is Action:
        models = Union[tuple(map(_model, get_args(Action)))]  # type: ignore[valid-type]  # noqa: UP007
        return field.replace(annotation=Annotated[models, Body(discriminator="type")])
    places = {"path": Path(), "query": Query(), "body": Body(embed=field.name != operation.body)}
    place = places[operation.place_of(field.name)]
    return field.replace(annotation=Annotated[field.annotation, place])


def _model(typed: Any) -> type[BaseModel]:
    """Before Python 3.12, Pydantic does not take the standard library's TypedDict."""
    fields: dict[str, Any] = {
        name: (kind, ... if name in typed.__required_keys__ else None)
        for name, kind in get_type_hints(typed).items()
    }
    return create_model(typed.__name__, **fields)


def _attachment(file: Download) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{file["name"]}"'}
    return Response(file["text"], headers=headers, media_type=file["media_type"])
