"""Small records beside the games: attempts and fresh starts. Each row has its own checksum.

None is ever removed. Of two copies, in a merge or a mending, the one saved more often is the later.
"""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, Literal, NamedTuple, TypeAlias

from diplomat.store.checksums import checksum, verify
from diplomat.store.database import Database
from diplomat.store.errors import is_damage

NoteKind: TypeAlias = Literal["attempts", "fresh_starts"]
_SELECT = "SELECT id, kind, saves, fields, checksum FROM notes"


class Note(NamedTuple):
    id: str
    kind: NoteKind
    saves: int
    text: str

    @staticmethod
    def of(kind: NoteKind, fields: dict[str, Any], saves: int) -> "Note":
        return Note(fields["id"], kind, saves, json.dumps(fields, separators=(",", ":")))

    @property
    def fields(self) -> dict[str, Any]:
        fields: dict[str, Any] = json.loads(self.text)
        return fields


def get(database: Database, note_id: str) -> Note | None:
    return next(iter(_read(database, "WHERE id = ?", note_id)), None)


def find(database: Database, kind: NoteKind) -> list[Note]:
    return _read(database, "WHERE kind = ? ORDER BY rowid", kind)


def verify_all(database: Database) -> None:
    _read(database, "")


def save(database: Database, kind: NoteKind, fields: dict[str, Any]) -> None:
    with database.writing():
        old = get(database, fields["id"])
        new = Note.of(kind, fields, old.saves + 1 if old else 1)
        if old is None or old.text != new.text:
            take(database, new)


def take(database: Database, note: Note) -> bool:
    """Unless what is here is as late."""
    with database.writing() as connection:
        here = get(database, note.id)
        if here and here >= note:
            return False
        connection.execute(
            "INSERT INTO notes VALUES (?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET "
            "(kind, saves, fields, checksum) = "
            "(excluded.kind, excluded.saves, excluded.fields, excluded.checksum)",
            [*note, checksum(note)],
        )
    return True


def take_if_later(database: Database, source: Database) -> int:
    """Every whole note of a source that may be damaged. Gives how many were taken."""
    return sum(take(database, note) for note in _whole(source.connection))


def _whole(connection: sqlite3.Connection) -> Iterator[Note]:
    """From both ends, to get round a page that cannot be read."""
    columns = "CAST(id AS BLOB), CAST(kind AS BLOB), saves, CAST(fields AS BLOB), checksum"
    for direction in ("ASC", "DESC"):
        try:
            for row in connection.execute(
                f"SELECT {columns} FROM notes ORDER BY rowid {direction}"
            ):
                with suppress(UnicodeError, sqlite3.DatabaseError):
                    yield _verified([x.decode() if isinstance(x, bytes) else x for x in row])
        except (sqlite3.Error, UnicodeError) as error:
            if not is_damage(error):
                raise


def _read(database: Database, where: str, *values: str) -> list[Note]:
    with database.reading() as connection:
        return [_verified(row) for row in connection.execute(f"{_SELECT} {where}", values)]


def _verified(row: list[Any]) -> Note:
    verify(row[:-1], row[-1])
    return Note(*row[:-1])
