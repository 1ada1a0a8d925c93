"""Export and import."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from typing import Literal, TypeAlias, TypedDict
from weakref import WeakKeyDictionary

from diplomat.app.application import Application
from diplomat.app.errors import check_range
from diplomat.app.operations.listing import GAME, operation
from diplomat.app.replies import Download, GameState
from diplomat.app.results import results_csv
from diplomat.app.states import game_state
from diplomat.core.errors import InvalidInput
from diplomat.core.facts import title
from diplomat.core.formats.documents import read_document
from diplomat.core.formats.house_rules import read_house_rules
from diplomat.core.formats.notation import position_to_dict
from diplomat.core.formats.reading import MAX_GAME_BYTES, too_large
from diplomat.core.formats.records import record_to_dict
from diplomat.core.formats.text import position_to_text
from diplomat.core.messages import Message, message
from diplomat.core.record import Record
from diplomat.store.backup_format import MAX_BACKUP_BYTES, backup_part, backup_text, is_backup_start
from diplomat.store.merging import BackupImport, import_backup

GameFormat: TypeAlias = Literal["position", "text", "record"]

_MEDIA_TYPES = {"json": "application/json", "txt": "text/plain", "csv": "text/csv"}


class Imported(TypedDict):
    kind: Literal["position", "record", "backup"]
    news: list[Message]
    state: GameState | None


class BackupPart(Download):
    next: int | None
    """What to ask for as `after`, unless this is the last part."""
    share: float


class Merged(TypedDict):
    share: float
    news: list[Message] | None
    """Once it is all done."""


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
    return _backup(backup_text(app.database))


@operation("GET", "/api/export/backup/part")
def export_backup_part(app: Application, *, after: int = 0) -> BackupPart:
    """The texts, joined, are a backup. Play goes on between them."""
    check_range("after", after, 0, 2**31)
    text, following, done, total = backup_part(app.database, after)
    return {**_backup(text), "next": following, "share": min(done / max(total, 1), 1)}


def _backup(text: str) -> Download:
    return _download(text, f"diplomat-backup-{date.today()}", "json")


@operation("GET", "/api/export/results")
def export_results(app: Application) -> Download:
    return _download(results_csv(app.database), f"diplomat-results-{date.today()}", "csv")


def _download(text: str, name: str, extension: str) -> Download:
    return {"name": f"{name}.{extension}", "media_type": _MEDIA_TYPES[extension], "text": text}


def _written(record: Record, form: GameFormat, hide_stock: bool) -> str:
    if form == "record":
        if hide_stock:
            raise InvalidInput(message("transfer-record-needs-stock"))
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
    _check_size(len(data))
    if is_backup_start(data):
        return {"kind": "backup", "news": import_backup(app.database, data), "state": None}
    record, assumption, _ = read_document(data, game or None, read_house_rules(house_rules))
    state = game_state(app.library.add_record(record, "imported"))
    name = title(record.start.rules)
    if record.entries:
        news = [message("transfer-imported-game", game=name, moves=record.cursor)]
        return {"kind": "record", "news": news, "state": state}
    news = [message("transfer-imported-position", game=name)]
    if assumption:
        news.append(assumption)
    if not record.start.stock_known:
        news.append(message("transfer-stock-unknown"))
    return {"kind": "position", "news": news, "state": state}


def _check_size(size: int) -> None:
    if size > MAX_BACKUP_BYTES:
        raise too_large("backup", MAX_BACKUP_BYTES)


# A large backup comes in steps, so that play goes on: begin, read each piece, and merge until done.
_UNDER_WAY: WeakKeyDictionary[Application, tuple[str, BackupImport]] = WeakKeyDictionary()


@operation("POST", "/api/import/begin")
def begin_import(app: Application, *, size: int) -> str:
    """Gives the id for the other steps. Any import that was under way is given up."""
    _check_size(size)
    _UNDER_WAY[app] = os.urandom(8).hex(), BackupImport(app.database)
    return _UNDER_WAY[app][0]


@operation("POST", "/api/import/read", query=("import_id", "piece"), body="data")
def read_import(app: Application, *, import_id: str, piece: int, data: bytes) -> int:
    """Check the next piece, counted from 0. Gives how many games have been read."""
    with _step(app, import_id) as importing:
        if piece == 0 and not is_backup_start(data) and b'"games"' not in data:
            raise too_large("game", MAX_GAME_BYTES)
        importing.feed(data)
        return importing.total


@operation("POST", "/api/import/merge")
def merge_import(app: Application, *, import_id: str) -> Merged:
    with _step(app, import_id) as importing:
        if importing.done == 0:
            importing.finish_reading()
        if importing.merge_some():
            return {"share": importing.done / importing.total, "news": None}
        del _UNDER_WAY[app]
        return {"share": 1, "news": importing.news()}


@contextmanager
def _step(app: Application, import_id: str) -> Iterator[BackupImport]:
    """A step that fails has used some of the file up, so it ends the import."""
    under_way = _UNDER_WAY.get(app)
    if under_way is None or under_way[0] != import_id:
        raise InvalidInput(message("transfer-interrupted"))
    try:
        yield under_way[1]
    except Exception:
        _UNDER_WAY.pop(app, None)
        raise
