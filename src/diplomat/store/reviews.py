"""What is kept of a game's review. It may come from a backup, so its shape is not to be trusted."""

import json
from typing import Any

from diplomat.store.database import Database
from diplomat.store.games import SavedGame


def load(database: Database, saved: SavedGame) -> dict[str, Any] | None:
    with database.reading() as connection:
        query = "SELECT summary FROM reviews WHERE game = ?"
        row = connection.execute(query, (saved.number,)).fetchone()
    return json.loads(row[0]) if row else None


def save(database: Database, saved: SavedGame, summary: dict[str, Any]) -> None:
    with database.writing() as connection:
        row = (saved.number, json.dumps(summary, allow_nan=False))
        connection.execute("INSERT OR REPLACE INTO reviews VALUES (?, ?)", row)
