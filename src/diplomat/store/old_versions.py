"""Reading the databases of versions 1 and 2. What they hold is frozen here, not imported."""

import json
import sqlite3
from contextlib import suppress
from typing import Any

from diplomat.core.record import Attempt
from diplomat.store import contents, games, notes, settings
from diplomat.store.backup_items import game_from_fields, game_to_fields
from diplomat.store.checksums import Damaged, verify
from diplomat.store.contents import Contents
from diplomat.store.database import Database
from diplomat.store.errors import is_damage
from diplomat.store.games import SavedGame
from diplomat.store.old_games import attempt_of, with_lines

_COLUMNS_1 = (
    *("rules", "deal", "kind", "tag", "autoplay", "id", "status", "cursor", "length", "won_in"),
    *("used_undo", "assisted", "paused", "elapsed_ms", "ticking_since", "started_at", "played_at"),
    *("ended_at", "recency", "revision", "last_request"),
)
_COLUMNS_2 = (*_COLUMNS_1, "marks_known", "challenge", "saves", "contents_checksum")


def read_game(connection: sqlite3.Connection, number: int) -> tuple[SavedGame, Contents]:
    """One game as it is after an upgrade, which the file need not have had. Raises `Damaged`."""

    def rows(query: str) -> list[Any]:
        return connection.execute(query, (number,)).fetchall()

    is_first = connection.execute("PRAGMA user_version").fetchone() == (1,)
    names = _COLUMNS_1 if is_first else _COLUMNS_2
    check = "NULL" if is_first else "checksum"
    try:
        [(*values, expected)] = rows(
            f"SELECT {', '.join(names)}, {check} FROM games WHERE number = ?"
        )
        [(start,)] = rows("SELECT position FROM starts WHERE game = ?")
        chunks = tuple(
            text for (text,) in rows("SELECT moves FROM moves WHERE game = ? ORDER BY chunk")
        )
        refused = rows("SELECT after, move, code FROM refusals WHERE game = ? ORDER BY 1, 2, 3")
        [(review,)] = rows("SELECT summary FROM reviews WHERE game = ?") or [(None,)]
        saved = games.with_flags(SavedGame(**dict(zip(names, values, strict=True)), number=number))
        held = Contents(start, chunks, tuple(map(Attempt._make, refused)))
        summary = None if review is None else json.loads(review)
        if is_first:
            _check_by_replay(saved, held, summary)
        else:
            verify(values, expected)
            verify([start, chunks, refused, review], saved.contents_checksum)
        held = with_lines(saved, held, summary)
    except (ValueError, TypeError) as error:
        raise Damaged("a saved game is damaged") from error
    contents.describe(saved, held)
    return saved, held


def _check_by_replay(saved: SavedGame, held: Contents, review: object) -> None:
    """Version 1 had no checksums, so damage is what an import would refuse."""
    saved.marks_known, saved.saves = (
        saved.kind != "imported" or not saved.length,
        saved.revision + 1,
    )
    checked, again = game_from_fields(game_to_fields(saved, held) | {"review": review})
    is_same = (checked.rules, checked.deal, checked.length) == (
        saved.rules,
        saved.deal,
        saved.length,
    )
    if not is_same or again.chunks != held.chunks:
        raise Damaged("a saved game is damaged")


def convert(database: Database, version: int) -> None:
    """Fill in the tables of version 3. A damaged game gets no new checksum, so it stays damaged."""
    connection = database.connection
    for (number,) in connection.execute("SELECT rowid FROM games NOT INDEXED").fetchall():
        try:
            saved, held = read_game(connection, number)
        except sqlite3.Error as error:
            if is_damage(error):
                continue
            raise
        saved.saves -= 1  # an upgrade is no new save
        contents.save(database, saved, held, held._replace(packed=""))
        if attempt := attempt_of(saved):
            notes.take(database, attempt)
    connection.execute("DROP TABLE reviews")
    if version < 2:
        texts = dict(connection.execute("SELECT name, value FROM settings"))
        with suppress(ValueError, TypeError):
            settings.check_settings({name: json.loads(text) for name, text in texts.items()})
            settings.save(connection, texts, saves=1 if texts else 0)
