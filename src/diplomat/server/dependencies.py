"""What routes share."""

from typing import Annotated

from fastapi import Depends, Request

from diplomat.store.library import Library


async def _library(request: Request) -> Library:
    library: Library = request.app.state.library
    return library


Games = Annotated[Library, Depends(_library)]
