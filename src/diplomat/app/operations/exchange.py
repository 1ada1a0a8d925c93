"""Export and import."""

import json
from datetime import date
from typing import Literal, TypeAlias, TypedDict

from diplomat.app.application import Application
from diplomat.app.operations.listing import GAME, operation
from diplomat.app.replies import Download, GameState
from diplomat.app.results import results_csv
from diplomat.app.states import game_state
from diplomat.core.errors import InvalidInput
from diplomat.core.facts import full_title
from diplomat.core.formats.documents import is_backup, read_document
from diplomat.core.formats.house_rules import read_house_rules
from diplomat.core.formats.notation import position_to_dict
from diplomat.core.formats.reading import decode, looks_like_json, parse_json, too_large
from diplomat.core.formats.records import record_to_dict
from diplomat.core.formats.text import position_to_text
from diplomat.core.record import Record
from diplomat.store.backup_format import MAX_BACKUP_BYTES, backup_text, packed_if_game
from diplomat.store.merging import merge_backup

GameFormat: TypeAlias = Literal["position", "text", "record"]

_MEDIA_TYPES = {"json": "application/json", "txt": "text/plain", "csv": "text/csv"}


class Imported(TypedDict):
    kind: Literal["position", "record", "backup"]
    message: str
    state: GameState | None


@operation("GET", f"{GAME}/export")
def export_game(
    app: Application,
    *,
    game_id: str,
    format: GameFormat = "record",
    stock: Literal["shown", "hidden"] = "shown",
) -> Download:
    record, hidden = app.library.record(game_id), stock == "hidden"
    number = game_id if hidden or not record.deal else record.deal
    name = f"{record.start.rules.name}-{number}-{'record' if format == 'record' else 'position'}"
    return _download(_written(record, format, hidden), name, "txt" if format == "text" else "json")


@operation("GET", "/api/export/backup")
def export_backup(app: Application) -> Download:
    return _download(backup_text(app.database), f"diplomat-backup-{date.today()}", "json")


@operation("GET", "/api/export/results")
def export_results(app: Application) -> Download:
    return _download(results_csv(app.database), f"diplomat-results-{date.today()}", "csv")


def _download(text: str, name: str, extension: str) -> Download:
    return {"name": f"{name}.{extension}", "media_type": _MEDIA_TYPES[extension], "text": text}


def _written(record: Record, form: GameFormat, hide_stock: bool) -> str:
    if form == "record":
        if hide_stock:
            raise InvalidInput("a record cannot be replayed without its stock: export a position")
        return json.dumps(record_to_dict(record)) + "\n"
    position = record.position
    if hide_stock and position.stock:
        position = position._replace(stock_known=False)
    if form == "text":
        return position_to_text(position, None if hide_stock else record.deal) + "\n"
    return json.dumps(position_to_dict(position)) + "\n"


@operation("POST", "/api/import", query=("game", "house_rules"), body="data")
def import_file(
    app: Application, *, data: bytes, game: str | None = None, house_rules: str = ""
) -> Imported:
    """Bring in a position, a record or a backup, whichever this is. A failure changes nothing.

    `game`, and `house_rules` such as `redeals=1,runs`, fill in what a position leaves out.
    """
    if len(data) > MAX_BACKUP_BYTES:
        raise too_large("a backup", MAX_BACKUP_BYTES)
    if _mentions_backup(data) and looks_like_json(text := decode(data)):
        fields = parse_json(text, packed_if_game)
        if is_backup(fields):
            return {"kind": "backup", "message": merge_backup(app.database, fields), "state": None}
    record, assumption, _ = read_document(data, game or None, read_house_rules(house_rules))
    state = game_state(app.library.add_record(record, "imported"))
    title = full_title(record.start.rules)
    if record.entries:
        moves = f"{record.cursor:,} {'move' if record.cursor == 1 else 'moves'}"
        message = f"Imported a game of {title}, with {moves}."
        return {"kind": "record", "message": message, "state": state}
    unknown = "" if record.start.stock_known else "The stock's order is not known."
    message = " ".join(filter(None, [f"Imported a position of {title}.", assumption, unknown]))
    return {"kind": "position", "message": message, "state": state}


def _mentions_backup(data: bytes) -> bool:
    """A quick look, so that a huge file of anything else is refused without being parsed."""
    return any("diplomat_backup".encode(code)[:-1] in data for code in ("utf-8", "utf-16-le"))
