"""A game's start, moves, refused attempts and review, in their tables and under one checksum.

Moves are text: `3-5` starts an undo step, `+3-5` is joined to the move before, `*3-f` was
automatic, and `d=7H` names the card turned from a stock of unknown order.
"""

import json
import sqlite3
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from diplomat.core.cards import card_text, parse_card
from diplomat.core.formats.notation import position_to_dict
from diplomat.core.line import Entry, Role
from diplomat.core.moves import Move
from diplomat.core.position import Position
from diplomat.core.record import Attempt
from diplomat.store import games
from diplomat.store.checksums import checksum, verify
from diplomat.store.database import Database
from diplomat.store.games import SavedGame

CHUNK = 64
"""Moves a row. Saving a move rewrites one row, however long the game."""

_MARKS: dict[Role, str] = {"step": "", "joined": "+", "automatic": "*"}
_ROLES = {mark: role for role, mark in _MARKS.items()}


@lru_cache(maxsize=4096)
def entry_text(entry: Entry) -> str:
    turned = "" if entry.turned is None else f"={card_text(entry.turned)}"
    return f"{_MARKS[entry.role]}{entry.move}{turned}"


@lru_cache(maxsize=4096)
def parse_entry(text: str) -> Entry:
    role = _ROLES.get(text[:1], "step")
    move, _, turned = text.removeprefix(_MARKS[role]).partition("=")
    return Entry(Move.parse(move), role, parse_card(turned) if turned else None)


class Contents(NamedTuple):
    start: str = ""
    """The position, as JSON."""
    chunks: tuple[str, ...] = ()
    refused: tuple[Attempt, ...] = ()
    review: str | None = None

    @staticmethod
    def of(start: Position, entries: Sequence[Entry], refused: Iterable[Attempt]) -> "Contents":
        text = json.dumps(position_to_dict(start), separators=(",", ":"))
        return Contents(text).with_moves(entries).with_refused(refused)

    @property
    def moves(self) -> str:
        return " ".join(self.chunks)

    @property
    def summary(self) -> dict[str, Any] | None:
        """What is kept of the review. It may come from a backup, so it may have any shape."""
        return None if self.review is None else json.loads(self.review)

    def with_moves(self, entries: Sequence[Entry], kept: int = 0) -> "Contents":
        """`entries` are all the moves, of which the first `kept` are here already."""
        whole = kept // CHUNK
        starts = range(whole * CHUNK, len(entries), CHUNK)
        added = (" ".join(map(entry_text, entries[index : index + CHUNK])) for index in starts)
        refused = tuple(attempt for attempt in self.refused if attempt.after <= kept)
        return self._replace(chunks=(*self.chunks[:whole], *added), refused=refused)

    def with_refused(self, attempts: Iterable[Attempt]) -> "Contents":
        return self._replace(refused=tuple(sorted({*self.refused, *attempts})))


NOTHING = Contents()


def load(database: Database, saved: SavedGame) -> Contents:
    with database.reading() as connection:
        found = read_unchecked(connection, saved)
        verify(found, saved.contents_checksum)
        return found


def read_unchecked(connection: sqlite3.Connection, saved: SavedGame) -> Contents:
    def rows(query: str) -> list[Any]:
        return connection.execute(query, (saved.number,)).fetchall()

    start = rows("SELECT position FROM starts WHERE game = ?")
    chunks = rows("SELECT moves FROM moves WHERE game = ? ORDER BY chunk")
    refused = rows("SELECT after, move, code FROM refusals WHERE game = ? ORDER BY 1, 2, 3")
    review = rows("SELECT summary FROM reviews WHERE game = ?")
    return Contents(
        start[0][0] if start else "",
        tuple(text for (text,) in chunks),
        tuple(map(Attempt._make, refused)),
        review[0][0] if review else None,
    )


def save(database: Database, saved: SavedGame, new: Contents, old: Contents = NOTHING) -> None:
    """Save the game, and whatever in its contents differs from what was loaded as `old`."""
    with database.writing() as connection:
        saved.contents_checksum = checksum(new)
        games.save(database, saved)
        game = saved.number
        if new.start != old.start:
            connection.execute("INSERT OR REPLACE INTO starts VALUES (?, ?)", (game, new.start))
        if len(new.chunks) < len(old.chunks):
            surplus = "DELETE FROM moves WHERE game = ? AND chunk >= ?"
            connection.execute(surplus, (game, len(new.chunks)))
        changed = [
            (game, n, text) for n, text in enumerate(new.chunks) if old.chunks[n : n + 1] != (text,)
        ]
        connection.executemany("INSERT OR REPLACE INTO moves VALUES (?, ?, ?)", changed)
        if new.refused != old.refused:
            connection.execute("DELETE FROM refusals WHERE game = ?", (game,))
            refused = [(game, *attempt) for attempt in new.refused]
            connection.executemany("INSERT INTO refusals VALUES (?, ?, ?, ?)", refused)
        if new.review != old.review:
            connection.execute("INSERT OR REPLACE INTO reviews VALUES (?, ?)", (game, new.review))
