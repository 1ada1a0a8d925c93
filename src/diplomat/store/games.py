"""The `games` table: all that is known of each game but its cards and moves."""

import os
import re
import time
from collections.abc import Sequence
from dataclasses import dataclass, field, fields
from typing import Any, Literal, TypeAlias, TypedDict, Unpack

from diplomat.store.checksums import checksum, verify
from diplomat.store.database import Database

Kind: TypeAlias = Literal["normal", "graded", "daily", "lesson", "practice", "imported"]
Status: TypeAlias = Literal["playing", "won", "left"]
Order: TypeAlias = Literal[
    "opened", "last opened", "started", "last played", "ended", "last ended", "quickest", "shortest"
]

GAME_ID = re.compile("[0-9a-f]{16}")
MAX_TAG_LENGTH = 64


def now_ms() -> int:
    return time.time_ns() // 1_000_000


def new_id() -> str:
    return os.urandom(8).hex()


@dataclass
class SavedGame:
    """A new field needs a default, and a column with that default: then old checksums hold."""

    rules: str
    """`Rules.key`."""
    deal: str | None = None
    kind: Kind = "normal"
    tag: str | None = None
    """A label that an earlier release stored. It goes into the results and backups, unread."""
    autoplay: bool | None = None
    """This game's own choice. None follows the setting."""
    id: str = field(default_factory=new_id)
    status: Status = "playing"
    cursor: int = 0
    length: int = 0
    """The number of moves on the table, undone ones included."""
    won_in: int | None = None
    used_undo: bool = False
    assisted: bool = False
    paused: bool = False
    elapsed_ms: int = 0
    ticking_since: int | None = None
    started_at: int = field(default_factory=lambda: now_ms())
    played_at: int = field(default_factory=lambda: now_ms())
    """It only rises, whatever the clock says, so it tells the later of two devices' tables."""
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
    second_try: bool = False
    grade: str | None = None
    day: str | None = None
    """The date of a daily deal."""
    deletions: int = 0
    """How often it has been deleted or brought back. In a merge the higher count is the later."""
    begun: bool = False
    reviewed: bool = False
    cards_up: int = 0
    """The most that any of its lines has."""
    number: int | None = None
    """What the other tables know the game by."""

    @property
    def moves(self) -> int:
        """The length of the win, or else the moves made so far."""
        return self.won_in or self.cursor

    @property
    def is_clean(self) -> bool:
        return not (self.used_undo or self.second_try or self.assisted)

    @property
    def deleted(self) -> bool:
        return self.deletions % 2 == 1

    @property
    def is_listed(self) -> bool:
        """Whether it belongs in the history. The filter `listed` asks the same."""
        return self.kind == "imported" or (self.begun and self.kind != "lesson")


class Filters(TypedDict, total=False):
    """A game must pass all that are given. A deleted one is found only when it is asked for."""

    id: str
    number: int
    other_than: str
    rules: str
    game: str
    """A game's name, under any house rules."""
    deals: Sequence[str]
    kinds: Sequence[str]
    statuses: Sequence[str]
    grade: str
    day: str
    begun: bool
    listed: bool
    reviewed: bool
    challenge: str
    clean: bool
    timed: bool
    dated: bool
    """A daily deal, or one whose number starts as a date of this century does."""
    ended_by: int
    ended_after: int
    deleted: bool
    with_deleted: bool


_CONDITIONS = {
    "id": "id = ?",
    "number": "number = ?",
    "other_than": "id != ?",
    "rules": "rules = ?",
    "game": "instr(rules || '+', ? || '+') = 1",
    "deals": "deal IN (?)",
    "kinds": "kind IN (?)",
    "statuses": "status IN (?)",
    "grade": "grade = ?",
    "day": "day = ?",
    "begun": "begun = ?",
    "listed": "(kind = 'imported' OR begun AND kind != 'lesson') = ?",
    "reviewed": "reviewed = ?",
    "challenge": "challenge = ?",
    "clean": "(NOT (used_undo OR second_try OR assisted)) = ?",
    "dated": "(deal GLOB '20*' OR day NOTNULL) AND ?",
    "timed": "(elapsed_ms > 0) = ?",
    "ended_by": "ended_at <= ?",
    "ended_after": "ended_at > ?",
    "deleted": "deletions % 2 = ?",
    "with_deleted": "deletions % 2 <= ?",
}
_ORDERS: dict[Order, str] = {
    "opened": "recency, number",
    "last opened": "recency DESC",
    "started": "started_at, number",
    "last played": "played_at DESC, number DESC",
    "ended": "ended_at, recency",
    "last ended": "ended_at DESC, recency DESC",
    "quickest": "elapsed_ms",
    "shortest": "won_in",
}
# The checksum covers all but the number, which is the last, and is another in a mended copy.
_COLUMNS = [column.name for column in fields(SavedGame)]
_DEFAULTS = [column.default for column in fields(SavedGame)]
_FLAGS = [column.name for column in fields(SavedGame) if column.type in (bool, bool | None)]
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


def in_id_order(database: Database, offset: int, limit: int) -> list[SavedGame]:
    """Deleted ones too. No row is ever removed, so paging skips none, whatever is played."""
    query = f"{_SELECT} WHERE id IN (SELECT id FROM games ORDER BY id LIMIT ? OFFSET ?) ORDER BY id"
    with database.reading() as connection:
        return [_verified(row) for row in connection.execute(query, (limit, offset))]


def cards_up(database: Database, **filters: Unpack[Filters]) -> list[int]:
    where, values = _where(filters)
    with database.reading() as connection:
        return [up for (up,) in connection.execute(f"SELECT cards_up FROM games {where}", values)]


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
    values.append(checksum(_unusual(values)))
    with database.writing() as connection:
        if saved.number is None:
            saved.number = connection.execute(_INSERT, values).lastrowid
        else:
            connection.execute(_UPDATE, [*values, saved.number])


def _unusual(values: Sequence[object]) -> list[object]:
    """What the checksum covers: the fields that are not at their defaults, by name."""
    columns = zip(_COLUMNS, values, _DEFAULTS, strict=False)
    return [{name: value for name, value, default in columns if value != default}]


def _where(filters: Filters) -> tuple[str, list[object]]:
    is_asked_for = filters.keys() & {"id", "number", "deleted", "with_deleted"}
    conditions, values = ["WHERE 1" if is_asked_for else "WHERE deletions % 2 = 0"], []
    for name, value in filters.items():
        given = list(value) if isinstance(value, list | tuple) else [value]
        conditions.append(_CONDITIONS[name].replace("?", ", ".join("?" * len(given))))
        values += given
    return " AND ".join(conditions), values


def _verified(row: tuple[Any, ...]) -> SavedGame:
    verify(_unusual(row[:-2]), row[-1])
    return with_flags(SavedGame(*row[:-1]))


def with_flags(saved: SavedGame) -> SavedGame:
    """SQLite has numbers for true and false."""
    values = vars(saved)
    for name in _FLAGS:
        if values[name] is not None:
            values[name] = bool(values[name])
    return saved
