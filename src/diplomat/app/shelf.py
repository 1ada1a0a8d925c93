"""Saved games and their lines, by id: reading them, and the small changes that move no card."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from diplomat.app import life
from diplomat.app.lines import PlayedLine, ending_of, find_line, played_lines
from diplomat.app.loaded import LoadedGame, loaded_game
from diplomat.core.errors import quoted
from diplomat.core.line import Line
from diplomat.core.messages import message
from diplomat.core.record import Record
from diplomat.store import contents, games
from diplomat.store.contents import Contents, moves_text
from diplomat.store.database import Database
from diplomat.store.errors import NoSuchGame
from diplomat.store.games import GAME_ID, SavedGame
from diplomat.store.lines import KeptLine
from diplomat.store.replays import Replays, replay

_GAME_OR_LINE = re.compile(f"({GAME_ID.pattern})(?:-[0-9]{{1,5}}-[0-9a-f]{{8}})?")


class Shelf:
    """Wherever a game's id is asked for, the id of one of its lines will do."""

    def __init__(self, database: Database) -> None:
        self.database = database
        self._replays = Replays()

    def saved(self, game_id: str) -> SavedGame:
        found = _GAME_OR_LINE.fullmatch(game_id)
        saved = found and games.latest(self.database, id=found[1])
        if not saved:
            raise NoSuchGame(message("game-not-found", id=quoted(game_id)))
        return saved

    def last_id(self) -> str | None:
        saved = games.latest(self.database)
        return saved.id if saved else None

    def load(self, game_id: str) -> LoadedGame:
        """With the line that is on the table."""
        with self.database.reading():
            saved = self.saved(game_id)
            held = contents.load(self.database, saved)
            return loaded_game(self.database, saved, held, self._replays.line(saved, held))

    def record(self, game_id: str) -> Record:
        """The line that this names, or else the one on the table. Later play does not change it."""
        with self.database.reading():
            saved = self.saved(game_id)
            held = contents.load(self.database, saved)
            if game_id == saved.id:
                record = Record.of(self._replays.line(saved, held), saved.deal, held.refused)
            else:
                kept = find_line(saved, held, game_id)
                record = Record.of(replay(saved, held, kept.moves), saved.deal, kept.refused)
        return replace(record, conduct=life.conduct_of(saved))

    def lines(self, game_id: str) -> list[PlayedLine]:
        with self.database.reading():
            saved = self.saved(game_id)
            return played_lines(saved, contents.load(self.database, saved))

    def save_review(
        self, game_id: str, summary: dict[str, Any], record: Record | None = None
    ) -> None:
        """Keep the moves that were reviewed, up to the record's cursor, with what was found."""
        with self.database.writing():
            saved, record = self.saved(game_id), record or self.record(game_id)
            held = contents.load(self.database, saved)
            # Later than any review that is here, whatever the clock says.
            now = max([games.now_ms(), *(line.reviewed_at + 1 for line in held.lines)])
            reviewed = KeptLine(
                moves_text(record.entries[: record.cursor]),
                ending_of(record.position),
                saved.played_at,
                tuple(attempt for attempt in record.refused if attempt.after <= record.cursor),
                summary,
                now,
            )
            contents.save(self.database, saved, held.keeping(reviewed), held)

    def mark_assisted(self, game_id: str) -> None:
        """For help that moves no card. The revision stays, so the table does not go stale."""
        self._change(game_id, lambda saved: life.mark(saved, helped=True))

    def set_deleted(self, game_id: str, deleted: bool) -> None:
        self._change(game_id, lambda saved: life.set_deleted(saved, deleted))

    def _change(self, game_id: str, change: Callable[[SavedGame], None]) -> SavedGame:
        with self.database.writing():
            saved = self.saved(game_id)
            before = replace(saved)
            change(saved)
            if saved != before:
                games.save(self.database, saved)
        return saved

    def _save(self, saved: SavedGame, new: Contents, old: Contents, line: Line) -> LoadedGame:
        contents.save(self.database, saved, new, old)
        self._replays.remember(new, line)
        return loaded_game(self.database, saved, new, line)
