"""The `games` table: all that is known of each game but its cards and moves."""

import os
import re
import sqlite3
import time
from collections.abc import Sequence
from dataclasses import dataclass, field, fields
from typing import Any, Literal, TypeAlias, TypedDict, Unpack

from diplomat.store.checksums import checksum, verify
from diplomat.store.database import Database

Kind: TypeAlias = Literal["normal", "graded", "daily", "lesson", "practice", "imported"]
Status: TypeAlias = Literal["playing", "won", "left"]
Order: TypeAlias = Literal[
    "opened", "last opened", "started", "last played", "ended", "quickest", "shortest"
]

GAME_ID = re.compile("[0-9a-f]{16}")
MAX_TAG_LENGTH = 64


def now_ms() -> int:
    return time.time_ns() // 1_000_000


@dataclass
class SavedGame:
    rules: str
    """`Rules.key`."""
    deal: str | None = None
    kind: Kind = "normal"
    tag: str | None = None
    autoplay: bool | None = None
    """This game's own choice. None follows the setting."""
    id: str = field(default_factory=lambda: os.urandom(8).hex())
    status: Status = "playing"
    cursor: int = 0
    length: int = 0
    """The number of moves, undone ones included. A game with none has not begun."""
    won_in: int | None = None
    used_undo: bool = False
    assisted: bool = False
    paused: bool = False
    elapsed_ms: int = 0
    ticking_since: int | None = None
    started_at: int = field(default_factory=now_ms)
    played_at: int = field(default_factory=now_ms)
    ended_at: int | None = None
    recency: int = 0
    """Highest for the game that was on the table last."""
    revision: int = 0
    last_request: str | None = None
    marks_known: bool = True
    """False for an import that did not say how long it took, or whether undo or help was used."""
    challenge: str | None = None
    """The code of the challenge that this game answers."""
    saves: int = 0
    """How often it has been saved, which tells the later of two copies without a clock."""
    contents_checksum: int = 0
    number: int | None = None
    """What the other tables know the game by."""

    @property
    def moves(self) -> int:
        """The length of the win, or else the moves made so far."""
        return self.won_in or self.cursor


class Filters(TypedDict, total=False):
    """A game must pass all that are given."""

    id: str
    number: int
    other_than: str
    rules: str
    game: str
    """A game's name, under any house rules."""
    deals: Sequence[str]
    kinds: Sequence[str]
    statuses: Sequence[str]
    tag: str
    begun: bool
    listed: bool
    """Begun or imported."""
    reviewed: bool
    challenge: str
    clean: bool
    """With no undo and no help."""
    timed: bool
    dated: bool
    """With a deal number that starts as a date of this century does."""
    ended_by: int


_CONDITIONS = {
    "id": "id = ?",
    "number": "number = ?",
    "other_than": "id != ?",
    "rules": "rules = ?",
    "game": "instr(rules || '+', ? || '+') = 1",
    "deals": "deal IN (?)",
    "kinds": "kind IN (?)",
    "statuses": "status IN (?)",
    "tag": "tag = ?",
    "begun": "(length > 0) = ?",
    "listed": "(length > 0 OR kind = 'imported') = ?",
    "reviewed": "(number IN (SELECT game FROM reviews)) = ?",
    "challenge": "challenge = ?",
    "clean": "(NOT used_undo AND NOT assisted) = ?",
    "dated": "deal GLOB '20*' AND ?",
    "timed": "(elapsed_ms > 0) = ?",
    "ended_by": "ended_at <= ?",
}
_ORDERS: dict[Order, str] = {
    "opened": "recency, number",
    "last opened": "recency DESC",
    "started": "started_at, number",
    "last played": "played_at DESC, number DESC",
    "ended": "ended_at, recency",
    "quickest": "elapsed_ms",
    "shortest": "won_in",
}
# The checksum covers all but the number, which is the last, and is another in a mended copy.
_COLUMNS = [column.name for column in fields(SavedGame)]
_SELECT = f"SELECT {', '.join(_COLUMNS)}, checksum FROM games"
_INSERT = (
    f"INSERT INTO games ({', '.join(_COLUMNS[:-1])}, checksum) "
    f"VALUES ({', '.join('?' * len(_COLUMNS))})"
)
_UPDATE = f"UPDATE games SET {' = ?, '.join(_COLUMNS[:-1])} = ?, checksum = ? WHERE number = ?"


def find(
    database: Database, order: Order, limit: int = -1, offset: int = 0, **filters: Unpack[Filters]
) -> list[SavedGame]:
    where, values = _where(filters)
    query = f"{_SELECT} {where} ORDER BY {_ORDERS[order]} LIMIT ? OFFSET ?"
    with database.reading() as connection:
        return [_verified(row) for row in connection.execute(query, [*values, limit, offset])]


def latest(database: Database, **filters: Unpack[Filters]) -> SavedGame | None:
    """The one that was on the table last."""
    return next(iter(find(database, "last opened", 1, **filters)), None)


def count(database: Database, **filters: Unpack[Filters]) -> int:
    where, values = _where(filters)
    with database.reading() as connection:
        return int(connection.execute(f"SELECT count(*) FROM games {where}", values).fetchone()[0])


def deal_numbers(database: Database, **filters: Unpack[Filters]) -> set[str]:
    where, values = _where(filters)
    with database.reading() as connection:
        return {deal for (deal,) in connection.execute(f"SELECT deal FROM games {where}", values)}


def read_unchecked(connection: sqlite3.Connection) -> list[SavedGame]:
    return [_game(row) for row in connection.execute(_SELECT)]


def recencies(database: Database) -> tuple[int, int]:
    """The lowest and the highest."""
    ends = "SELECT (SELECT min(recency) FROM games), (SELECT max(recency) FROM games)"
    with database.reading() as connection:
        lowest, highest = connection.execute(ends).fetchone()
    return lowest or 0, highest or 0


def bring_to_front(database: Database, saved: SavedGame) -> None:
    highest = max(recencies(database)[1], 0)
    if not 0 < highest == saved.recency:
        saved.recency = highest + 1


def save(database: Database, saved: SavedGame) -> None:
    saved.saves += 1
    values = [getattr(saved, name) for name in _COLUMNS[:-1]]
    values = [int(value) if isinstance(value, bool) else value for value in values]
    with database.writing() as connection:
        if saved.number is None:
            saved.number = connection.execute(_INSERT, [*values, checksum(values)]).lastrowid
        else:
            connection.execute(_UPDATE, [*values, checksum(values), saved.number])


def _where(filters: Filters) -> tuple[str, list[object]]:
    conditions, values = ["WHERE 1"], []
    for name, value in filters.items():
        given = list(value) if isinstance(value, list | tuple) else [value]
        conditions.append(_CONDITIONS[name].replace("?", ", ".join("?" * len(given))))
        values += given
    return " AND ".join(conditions), values


def _verified(row: tuple[Any, ...]) -> SavedGame:
    verify(row[:-2], row[-1])
    return _game(row)


def _game(row: tuple[Any, ...]) -> SavedGame:
    saved = SavedGame(*row[:-1])
    saved.used_undo, saved.assisted = bool(saved.used_undo), bool(saved.assisted)
    saved.paused, saved.marks_known = bool(saved.paused), bool(saved.marks_known)
    saved.autoplay = None if saved.autoplay is None else bool(saved.autoplay)
    return saved
