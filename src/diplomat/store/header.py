"""A game's row in the `games` table: all that is known of it but the cards and moves."""

import secrets
import sqlite3
import time
from dataclasses import dataclass, field, fields
from typing import Any, Literal, TypeAlias

Kind: TypeAlias = Literal["normal", "graded", "daily", "lesson", "practice", "imported"]
Status: TypeAlias = Literal["playing", "won", "left"]

COUNTED_KINDS = ("normal", "graded", "daily")
COUNTED = f"kind IN {COUNTED_KINDS}"
"""The games that statistics cover, as an SQL condition."""
MAX_TAG_LENGTH = 64


def now_ms() -> int:
    return time.time_ns() // 1_000_000


@dataclass
class Header:
    rules: str
    """`Rules.key`."""
    deal: str | None = None
    kind: Kind = "normal"
    tag: str | None = None
    autoplay: bool | None = None
    """This game's own choice. None follows the setting."""
    id: str = field(default_factory=lambda: secrets.token_hex(8))
    status: Status = "playing"
    """A won game stays won, with its time and flags, whatever is then undone or tried."""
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
    number: int | None = None
    """What the other tables know the game by."""

    @property
    def moves(self) -> int:
        """The length of the win, or else the moves made so far."""
        return self.won_in or self.cursor

    def tick(self, now: int, longest_gap_ms: int, watched: bool) -> None:
        """Bring the clock up to now. A long gap means that nobody was there to stop it."""
        if self.ticking_since is not None:
            self.elapsed_ms += min(max(now - self.ticking_since, 0), longest_gap_ms)
        running = watched and self.length > 0 and self.status != "won" and not self.paused
        self.ticking_since = now if running else None


_COLUMNS = [column.name for column in fields(Header)]
_FLAGS = ("autoplay", "used_undo", "assisted", "paused")
_SELECT = f"SELECT {', '.join(_COLUMNS)} FROM games"
_INSERT = f"INSERT INTO games ({', '.join(_COLUMNS)}) VALUES (:{', :'.join(_COLUMNS)})"
_CHANGING = [name for name in _COLUMNS if name not in ("number", "id", "deal")]
_UPDATE = f"UPDATE games SET {', '.join(f'{c} = :{c}' for c in _CHANGING)} WHERE number = :number"


def select_headers(connection: sqlite3.Connection, clauses: str, *values: object) -> list[Header]:
    """`clauses` is SQL written in this package. Anything from a user goes in `values`."""
    return [_header(row) for row in connection.execute(f"{_SELECT} {clauses}", values)]


def _header(row: tuple[Any, ...]) -> Header:
    values = dict(zip(_COLUMNS, row, strict=True))
    values.update((flag, bool(values[flag])) for flag in _FLAGS if values[flag] is not None)
    return Header(**values)


def latest_header(connection: sqlite3.Connection, condition: str, *values: object) -> Header | None:
    found = select_headers(connection, f"WHERE {condition} ORDER BY recency DESC LIMIT 1", *values)
    return found[0] if found else None


def save_header(connection: sqlite3.Connection, header: Header) -> None:
    if header.number is None:
        header.number = connection.execute(_INSERT, vars(header)).lastrowid
    else:
        connection.execute(_UPDATE, vars(header))


def bring_to_front(connection: sqlite3.Connection, header: Header) -> None:
    highest = connection.execute("SELECT max(recency) FROM games").fetchone()[0] or 0
    if not 0 < highest == header.recency:
        header.recency = highest + 1
