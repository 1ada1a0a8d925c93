"""A game's start, moves and refused attempts in their tables.

Moves are text: `3-5` starts an undo step, `+3-5` is joined to the move before, `*3-f` was
automatic, and `d=7H` names the card turned from a stock of unknown order.
"""

import json
import sqlite3
from collections.abc import Iterable, Sequence
from functools import lru_cache

from diplomat.core.cards import card_text, parse_card
from diplomat.core.formats.notation import position_from_dict, position_to_dict
from diplomat.core.line import Entry, Line, Role
from diplomat.core.moves import Move
from diplomat.core.position import Position
from diplomat.core.record import Attempt
from diplomat.store.errors import UnreadableGame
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


def start_text(start: Position) -> str:
    return json.dumps(position_to_dict(start), separators=(",", ":"))


def save_start(connection: sqlite3.Connection, saved: SavedGame, start: str) -> None:
    connection.execute("INSERT OR REPLACE INTO starts VALUES (?, ?)", (saved.number, start))


def save_moves(
    connection: sqlite3.Connection, saved: SavedGame, entries: Sequence[Entry], kept: int = 0
) -> None:
    """Store the moves after the first `kept`, in place of those that were there."""
    game, first = saved.number, kept // CHUNK
    connection.execute("DELETE FROM moves WHERE game = ? AND chunk >= ?", (game, first))
    connection.execute("DELETE FROM refusals WHERE game = ? AND after > ?", (game, kept))
    for index in range(first * CHUNK, len(entries), CHUNK):
        text = " ".join(map(entry_text, entries[index : index + CHUNK]))
        connection.execute("INSERT INTO moves VALUES (?, ?, ?)", (game, index // CHUNK, text))


def save_attempts(
    connection: sqlite3.Connection, saved: SavedGame, attempts: Iterable[Attempt]
) -> None:
    rows = [(saved.number, *attempt) for attempt in attempts]
    connection.executemany("INSERT OR IGNORE INTO refusals VALUES (?, ?, ?, ?)", rows)


def stored_texts(connection: sqlite3.Connection, saved: SavedGame) -> tuple[str, str]:
    """The start as JSON, and the moves."""
    game = (saved.number,)
    start = connection.execute("SELECT position FROM starts WHERE game = ?", game).fetchone()
    chunks = connection.execute("SELECT moves FROM moves WHERE game = ? ORDER BY chunk", game)
    return start[0] if start else "null", " ".join(text for (text,) in chunks)


def load_line(connection: sqlite3.Connection, saved: SavedGame) -> Line:
    start, moves = stored_texts(connection, saved)
    try:
        line = Line(position_from_dict(json.loads(start)))
        line.extend(map(parse_entry, moves.split()))
        if not 0 <= saved.cursor <= line.cursor == saved.length:
            raise ValueError("some of its moves are missing")
    except ValueError as error:
        raise UnreadableGame(
            f"The saved game {saved.id} cannot be replayed ({error}). The others are unharmed."
        ) from error
    line.cursor = saved.cursor
    return line


def load_attempts(connection: sqlite3.Connection, saved: SavedGame) -> tuple[Attempt, ...]:
    query = "SELECT after, move, code FROM refusals WHERE game = ? ORDER BY after"
    return tuple(Attempt(*row) for row in connection.execute(query, (saved.number,)))
