"""Running the application on a socket."""

import asyncio
import socket

import uvicorn

from diplomat.server.starting import StartingApp
from diplomat.store.database import Database


def run(database: Database, listener: socket.socket, secret: str | None) -> None:
    """Serve until interrupted."""
    config = uvicorn.Config(
        StartingApp(database, secret),
        interface="asgi3",
        http="h11",
        ws="none",
        lifespan="off",
        log_level="error",
        access_log=False,
        proxy_headers=False,
        server_header=False,
        timeout_keep_alive=75,
        timeout_graceful_shutdown=2,
    )
    # Windows's own loop stops accepting for good after one connection is reset.
    with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        runner.run(uvicorn.Server(config).serve([listener]))
