"""Export and import, as the page and the command line both offer them."""

import json
from dataclasses import dataclass
from typing import Literal, TypeAlias

from diplomat.core.errors import InvalidInput
from diplomat.core.facts import full_title
from diplomat.core.formats.documents import is_backup, read_game
from diplomat.core.formats.notation import position_to_dict
from diplomat.core.formats.reading import decode, looks_like_json, parse_json, too_large
from diplomat.core.formats.records import record_to_dict
from diplomat.core.formats.text import position_to_text
from diplomat.core.record import Record
from diplomat.core.rules import HouseValue
from diplomat.store.backup import MAX_BACKUP_BYTES, merge_backup
from diplomat.store.library import Library, Standing

GameFormat: TypeAlias = Literal["position", "text", "record"]


@dataclass(frozen=True)
class Imported:
    kind: Literal["position", "record", "backup"]
    message: str
    standing: Standing | None = None


def export_game(record: Record, form: GameFormat, hide_stock: bool = False) -> str:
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


def import_bytes(
    library: Library,
    data: bytes,
    game: str | None = None,
    house_rules: dict[str, HouseValue] | None = None,
) -> Imported:
    """Bring in a position, a record or a backup, whichever this is. A failure changes nothing."""
    if len(data) > MAX_BACKUP_BYTES:
        raise too_large("a backup", MAX_BACKUP_BYTES)
    if _mentions_backup(data) and looks_like_json(text := decode(data)):
        fields = parse_json(text)
        if is_backup(fields):
            return Imported("backup", merge_backup(library.database, fields))
    record = read_game(data, game, house_rules)
    standing = library.add_record(record, "imported")
    title = full_title(record.start.rules)
    if record.entries:
        moves = f"{record.cursor:,} {'move' if record.cursor == 1 else 'moves'}"
        return Imported("record", f"Imported a game of {title}, with {moves}.", standing)
    unknown = "" if record.start.stock_known else " The stock's order is not known."
    return Imported("position", f"Imported a position of {title}.{unknown}", standing)


def _mentions_backup(data: bytes) -> bool:
    """A quick look, so that a huge file of anything else is refused without being parsed."""
    return any("diplomat_backup".encode(code)[:-1] in data for code in ("utf-8", "utf-16-le"))
