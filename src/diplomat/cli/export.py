"""`diplomat export`"""

import os
import sys
from contextlib import suppress
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, cast

import typer

from diplomat.cli.saved import application
from diplomat.core.errors import DiplomatError, InvalidInput

if TYPE_CHECKING:
    from diplomat.app.application import Application
    from diplomat.app.replies import Download


class What(StrEnum):
    backup = "backup"
    results = "results"
    record = "record"
    position = "position"
    text = "text"


def export(
    what: Annotated[What, typer.Argument(help="What to write.")] = What.backup,
    game_id: Annotated[
        str | None,
        typer.Option("--id", help="A game's id, from the results. The default is the last game."),
    ] = None,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", help="Write to this file, not to standard output."),
    ] = None,
    hide_stock: Annotated[
        bool, typer.Option("--hide-stock", help="Leave the stock's order out of a position.")
    ] = False,
    force: Annotated[bool, typer.Option("--force", help="Replace the file if it exists.")] = False,
) -> None:
    """Write out your games: a backup, the results, or one game.

    "backup" is every game and setting, as JSON. "results" is CSV, a row a game. One game comes as
    a "record" of its moves, or as where it stands: "position" in JSON, or "text".
    """
    if what in (What.backup, What.results) and (game_id or hide_stock):
        raise InvalidInput("--id and --hide-stock are for a record, a position or text")
    if output and output.exists() and not force:
        raise InvalidInput(f"{output} already exists: choose another name, or add --force")
    with application(reading=True) as app:
        data = _exported(app, what, game_id, hide_stock)["text"].encode()
    if output:
        _write_whole(output, data)
    else:
        sys.stdout.buffer.write(data)
        sys.stdout.buffer.flush()


def _exported(app: "Application", what: What, game_id: str | None, hide_stock: bool) -> "Download":
    from diplomat.app.operations import exchange

    if what is What.backup:
        return exchange.export_backup(app)
    if what is What.results:
        return exchange.export_results(app)
    game_id = game_id or app.library.last_id()
    if game_id is None:
        raise DiplomatError("there is no saved game yet")
    return exchange.export_game(
        app,
        game_id=game_id.removeprefix("#"),
        format=cast(exchange.GameFormat, what.value),
        stock="hidden" if hide_stock else "shown",
    )


def _write_whole(path: Path, data: bytes) -> None:
    """A failed write must not cost the player the file that was there."""
    partial = path.parent / f".diplomat-{os.getpid()}.partial"
    try:
        if path.exists() and not path.is_file():
            path.write_bytes(data)
        else:
            partial.write_bytes(data)
            partial.replace(path)
    except OSError as error:
        with suppress(OSError):
            partial.unlink()
        raise DiplomatError(f"cannot write {path}: {error.strerror}") from None
