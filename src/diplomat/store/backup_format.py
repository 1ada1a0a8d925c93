"""A backup of everything as one JSON file, written and read a part at a time."""

import json
import pickle
import zlib
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from diplomat.core.errors import InvalidInput
from diplomat.core.formats.reading import MEGABYTE, too_large
from diplomat.core.formats.records import check_version
from diplomat.core.messages import message
from diplomat.store import contents, games, notes
from diplomat.store.backup_items import (
    NOTES,
    game_from_fields,
    game_to_fields,
    note_from_fields,
    note_to_fields,
)
from diplomat.store.contents import Contents
from diplomat.store.database import Database
from diplomat.store.games import SavedGame
from diplomat.store.json_stream import Broken, JsonStream, Member
from diplomat.store.notes import Note
from diplomat.store.old_games import attempt_of
from diplomat.store.settings import check_settings, read_settings

BACKUP_VERSION = 2
MAX_BACKUP_BYTES = 250 * MEGABYTE
GAMES_A_PART = 200


class Part(NamedTuple):
    text: str
    next: int | None
    """What to ask for as `after`, unless this is the last part."""
    done: int
    total: int


def backup_part(database: Database, after: int = 0) -> Part:
    """One game a line. Play may go on between parts."""
    with database.reading():
        found = games.in_id_order(database, after, GAMES_A_PART)
        written = _items(game_to_fields(saved, contents.load(database, saved)) for saved in found)
        text = ("," if written else "") + written if after else _opening(database) + written
        total = games.count(database, with_deleted=True)
        if len(found) == GAMES_A_PART:
            return Part(text, after + len(found), after + len(found), total)
        for kind in NOTES:
            text += f'\n],\n"{kind}": [{_items(map(note_to_fields, notes.find(database, kind)))}'
    return Part(text + "\n]}\n", None, total, total)


def _opening(database: Database) -> str:
    last = games.latest(database)
    return (
        f'{{"diplomat_backup": {BACKUP_VERSION},\n'
        f'"settings": {json.dumps(read_settings(database))},\n'
        f'"on_table": {json.dumps(last.id if last else None)},\n"games": ['
    )


def _items(items: Iterable[dict[str, Any]]) -> str:
    return ",".join(f"\n{json.dumps(fields, separators=(',', ':'))}" for fields in items)


def backup_parts(database: Database) -> Iterator[str]:
    after: int | None = 0
    while after is not None:
        text, after, _, _ = backup_part(database, after)
        yield text


def backup_text(database: Database) -> str:
    with database.reading():
        return "".join(backup_parts(database))


def is_backup_start(data: bytes) -> bool:
    """A quick look, so that a huge file of anything else is refused without being parsed."""
    codes = ("utf-8", "utf-16-le", "utf-32-le")
    return any('"diplomat_backup"'.encode(code).rstrip(b"\0") in data for code in codes)


class BackupReader:
    """Checks a backup as it arrives, replaying every move, and holds what it has read."""

    def __init__(self) -> None:
        self.settings: dict[str, Any] = {}
        self.notes: list[Note] = []
        self.on_table: object = None
        self.total = 0
        """How many games have been read."""
        self._games: list[bytes] = []
        self._stream, self._size = JsonStream(), 0
        self._whole: dict[str, Any] = {}

    def feed(self, data: bytes) -> None:
        self._size += len(data)
        if self._size > MAX_BACKUP_BYTES:
            raise too_large("backup", MAX_BACKUP_BYTES)
        try:
            for member in self._stream.feed(data):
                self._take(member)
        except Broken:
            raise self._cut_short() from None

    def finish_reading(self) -> None:
        try:
            self._stream.close()
        except Broken:
            raise self._cut_short() from None
        whole = self._whole
        check_version(whole.get("diplomat_backup"), BACKUP_VERSION, "backup")
        self.settings = whole.get("settings", {})
        are_lists = whole.get("games") == [] and all(whole.get(kind, []) == [] for kind in NOTES)
        if not are_lists or not isinstance(self.settings, dict):
            raise InvalidInput(message("backup-wrong-shape"))
        check_settings(self.settings)
        self.on_table = whole.get("on_table", self.on_table)

    def games(self, start: int, count: int) -> list[tuple[SavedGame, Contents]]:
        return [pickle.loads(zlib.decompress(game)) for game in self._games[start : start + count]]

    def _cut_short(self) -> InvalidInput:
        return InvalidInput(message("backup-cut-short", games=self.total))

    def _take(self, member: Member) -> None:
        name, value, is_item = member
        if not is_item:
            self._whole[name] = value
            if name == "diplomat_backup":
                check_version(value, BACKUP_VERSION, "backup")
        elif name == "games":
            self._take_game(value)
        elif kind := next((kind for kind in NOTES if kind == name), None):
            try:
                self.notes.append(note_from_fields(kind, value))
            except InvalidInput as error:
                raise InvalidInput(
                    message("backup-in-list", name=kind, fault=error.message)
                ) from None

    def _take_game(self, item: Any) -> None:
        self.total += 1
        try:
            saved, held = game_from_fields(item)
        except InvalidInput as error:
            fault = message("backup-in-game", number=self.total, fault=error.message)
            raise InvalidInput(fault) from None
        # Only our own objects are pickled, and only here. Packed, a game takes a tenth of the room.
        self._games.append(zlib.compress(pickle.dumps((saved, held)), 1))
        self.on_table = saved.id  # version 1 put it last
        if "lines" not in item and (attempt := attempt_of(saved)):
            self.notes.append(attempt)
