"""Routes for export and import."""

from datetime import date
from typing import Literal

from fastapi import APIRouter, Request, Response
from starlette.concurrency import run_in_threadpool

from diplomat.server.dependencies import Games
from diplomat.server.states import Json, game_state
from diplomat.store.backup import backup_text
from diplomat.store.exchange import GameFormat, export_game, import_bytes
from diplomat.store.history import results_csv

router = APIRouter()

_MEDIA_TYPES = {"json": "application/json", "txt": "text/plain", "csv": "text/csv"}
_RAW_BODY = {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}


def _download(text: str, name: str, extension: str) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{name}.{extension}"'}
    return Response(text, headers=headers, media_type=_MEDIA_TYPES[extension])


@router.get("/games/{game_id}/export")
def export_one_game(
    library: Games,
    game_id: str,
    format: GameFormat = "record",
    stock: Literal["shown", "hidden"] = "shown",
) -> Response:
    record, hidden = library.record(game_id), stock == "hidden"
    number = game_id if hidden or not record.deal else record.deal
    name = f"{record.start.rules.name}-{number}-{'record' if format == 'record' else 'position'}"
    return _download(
        export_game(record, format, hidden), name, "txt" if format == "text" else "json"
    )


@router.get("/export/backup")
def export_backup(library: Games) -> Response:
    return _download(backup_text(library.database), f"diplomat-backup-{date.today()}", "json")


@router.get("/export/results")
def export_results(library: Games) -> Response:
    return _download(results_csv(library.database), f"diplomat-results-{date.today()}", "csv")


@router.post("/import", openapi_extra={"requestBody": {"content": _RAW_BODY}})
async def import_file(library: Games, request: Request, game: str | None = None) -> Json:
    imported = await run_in_threadpool(import_bytes, library, await request.body(), game or None)
    state = game_state(imported.standing) if imported.standing else None
    return {"kind": imported.kind, "message": imported.message, "state": state}
