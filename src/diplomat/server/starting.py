"""Serving the pages while the API loads, since importing FastAPI is most of the start-up."""

import asyncio
import gc
import sys
from concurrent.futures import ThreadPoolExecutor

from starlette.routing import Router
from starlette.types import ASGIApp, Receive, Scope, Send

from diplomat.server import files
from diplomat.server.guard import Guard
from diplomat.store.database import Database

_SWITCH_SECONDS = 0.0005
"""How soon a busy thread gives way, so that loading or thinking does not hold up a reply."""


class StartingApp:
    """The same as `create_app` gives, but a request to the API waits until that has loaded."""

    def __init__(self, database: Database, secret: str | None) -> None:
        sys.setswitchinterval(_SWITCH_SECONDS)
        self._pages = Guard(Router(files.ROUTES), secret)
        loader = ThreadPoolExecutor(1)
        self._whole = loader.submit(_load, database, secret)
        loader.shutdown(wait=False)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if self._whole.done():
            await self._whole.result()(scope, receive, send)
        elif scope["path"].startswith("/api/"):
            await (await asyncio.wrap_future(self._whole))(scope, receive, send)
        else:
            await self._pages(scope, receive, send)


def _load(database: Database, secret: str | None) -> ASGIApp:
    gc.disable()  # importing makes little garbage, and looking for it takes a fifth of the time
    try:
        from importlib.metadata import version

        from diplomat.app.application import Application
        from diplomat.server.api import create_app
        from diplomat.server.threads import thread_executors

        release = version("diplomat-solitaire")
        app = Application(database, thread_executors(), version=release)
        return create_app(app, secret)
    finally:
        gc.freeze()
        gc.enable()
