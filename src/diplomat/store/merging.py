"""Bringing a backup in. No line is lost, no game counts twice, and doing it again does nothing."""

import hashlib
from collections import Counter
from dataclasses import replace
from typing import Any, Literal, TypeAlias

from diplomat.core.messages import Message, message
from diplomat.store import contents, games, lines, notes
from diplomat.store.backup_format import BackupReader
from diplomat.store.backup_items import YEAR_3000_MS
from diplomat.store.contents import Contents
from diplomat.store.database import Database
from diplomat.store.games import SavedGame
from diplomat.store.joining import Copy, joined, table_line
from diplomat.store.settings import change_settings, read_settings

Outcome: TypeAlias = Literal["added", "updated", "kept", "parted", "deleted", "still deleted"]

GAMES_A_BATCH = 100


class BackupImport(BackupReader):
    """`feed` it the file, `finish_reading`, and `merge_some` until that is false.

    Nothing is written until the whole file has been checked.
    """

    def __init__(self, database: Database) -> None:
        super().__init__()
        self.done = 0
        self.settings_taken: dict[str, Any] = {}
        self._database = database
        self._outcomes: Counter[Outcome] = Counter()
        self._other_news: list[Message] = []
        self._last_played = -1

    def merge_some(self) -> bool:
        """One transaction, which can be tried again if it fails. Gives whether there is more."""
        batch, news = self.games(self.done, GAMES_A_BATCH), self._other_news
        is_last = self.done + len(batch) == self.total
        with self._database.writing():
            if not self.done:
                here = games.find(self._database, "last played", 1, begun=True)
                self._last_played = here[0].played_at if here else -1
                news = [*self._merge_settings(), *self._merge_notes()]
            outcomes = [outcome for game in batch for outcome in _merge(self._database, *game)]
            news = [*self._put_on_table(), *news] if is_last else news
        self._outcomes.update(outcomes)
        self.done, self._other_news = self.done + len(batch), news
        return not is_last

    def news(self) -> list[Message]:
        counts = self._outcomes
        news = [message("backup-merged", **{name: counts[name] for name in _MAIN_OUTCOMES})]
        if counts["parted"]:
            news.append(message("backup-parted", games=counts["parted"]))
        if counts["still deleted"]:
            news.append(message("backup-still-deleted", games=counts["still deleted"]))
        if counts["deleted"]:
            news.append(message("backup-deleted", games=counts["deleted"]))
        return [*news, *self._other_news]

    def _merge_settings(self) -> list[Message]:
        """A choice that was made here stands."""
        ours, theirs = read_settings(self._database), self.settings
        new = {name: x for name, x in theirs.items() if name not in ours and x is not None}
        differing = sum(ours[name] != theirs[name] for name in ours.keys() & theirs.keys())
        news = [message("backup-settings-kept", count=differing)] if differing else []
        if new:
            change_settings(self._database, new)
            self.settings_taken = new
            news.insert(0, message("backup-settings-taken", count=len(new)))
        return news

    def _merge_notes(self) -> list[Message]:
        taken = [note for note in self.notes if notes.take(self._database, note)]
        starts = (note.fields for note in taken if note.kind == "fresh_starts")
        return [message("backup-fresh-start")] if any(not x["undone"] for x in starts) else []

    def _put_on_table(self) -> list[Message]:
        """Only if nothing here was played later."""
        is_id = isinstance(self.on_table, str) and games.GAME_ID.fullmatch(self.on_table)
        saved = games.latest(self._database, id=str(self.on_table)) if is_id else None
        if saved is None or saved.deleted or saved.played_at <= self._last_played:
            return []
        recency = saved.recency
        games.bring_to_front(self._database, saved)
        if saved.recency == recency:
            return []
        games.save(self._database, saved)
        return [message("backup-on-table")]


_MAIN_OUTCOMES: tuple[Outcome, ...] = ("added", "updated", "kept")


def import_backup(database: Database, data: bytes) -> list[Message]:
    """All at once, and all or nothing."""
    importing = BackupImport(database)
    importing.feed(data)
    importing.finish_reading()
    with database.writing():
        while importing.merge_some():
            pass
    return importing.news()


def _merge(database: Database, saved: SavedGame, theirs: Contents) -> list[Outcome]:
    here = games.latest(database, id=saved.id)
    if here is None:
        saved.recency = saved.played_at - YEAR_3000_MS  # behind all that were opened here
        contents.save(database, saved, theirs.keeping(*table_line(saved, theirs)))
        return ["added"] if saved.is_listed and not saved.deleted else []
    ours = contents.load(database, here)
    if ours.start != theirs.start:  # another game altogether, though it has the same id
        derived = hashlib.sha256(f"{saved.id} {theirs.start}".encode()).hexdigest()[:16]
        return _merge(database, replace(saved, id=derived), theirs)
    merged, held = joined((here, ours), (saved, theirs))
    outcomes = _outcomes((here, ours), saved, (merged, held))
    if (merged, held) != (here, ours):
        if (merged.cursor, merged.status, held.chunks) != (here.cursor, here.status, ours.chunks):
            merged.revision, merged.ticking_since = here.revision + 1, None
        contents.save(database, merged, held, ours)
    return outcomes


def _outcomes(before: Copy, arriving: SavedGame, after: Copy) -> list[Outcome]:
    """As the history will show it."""
    (here, ours), (merged, held) = before, after
    if not merged.is_listed or (here.deleted and arriving.deleted):
        return []
    if merged.deleted:
        return ["still deleted" if here.deleted else "deleted"]
    if here.deleted or not here.is_listed:
        return ["added"]
    if _others(held) > _others(ours):
        return ["updated", "parted"]
    is_same = replace(merged, contents_checksum=here.contents_checksum) == here
    return ["kept" if is_same and held.chunks == ours.chunks else "updated"]


def _others(held: Contents) -> int:
    return sum(not lines.continues(held.moves, line.moves) for line in held.lines)
