"""The database as a file in the data folder: opening it safely, and keeping it backed up."""

import os
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import platformdirs

from diplomat.store import recovery, schema
from diplomat.store.database import Database
from diplomat.store.errors import StorageError, explain, is_damage

FILE_NAME = "diplomat.sqlite3"
BUSY_SECONDS = 10
FIRST_BACKUP_SECONDS, BACKUP_SECONDS = 5, 300


def data_folder() -> Path:
    chosen = os.environ.get("DIPLOMAT_HOME")
    return Path(chosen).expanduser() if chosen else platformdirs.user_data_path("diplomat", False)


class FolderDatabase(Database):
    """Several processes may open one folder. A transaction is on disk before it returns."""

    def __init__(self, folder: Path | None = None) -> None:
        super().__init__(sqlite3.connect(":memory:", check_same_thread=False))  # until `_open`
        self.folder = (folder or data_folder()).absolute()
        self.path = self.folder / FILE_NAME
        self._changed = False
        self._closing = threading.Event()
        self._backups: threading.Thread | None = None
        try:
            self._open()
        except (sqlite3.Error, OSError) as error:
            raise explain(error, self.folder) from error

    @contextmanager
    def _committing(self, begin: str) -> Iterator[None]:
        if self._was_replaced():
            self._open()
        changes = self.connection.total_changes
        with super()._committing(begin):
            yield
        self._changed |= self.connection.total_changes != changes

    def _failure(self, error: sqlite3.Error | OSError) -> StorageError:
        return StorageError(self._recover()) if is_damage(error) else explain(error, self.folder)

    def _open(self, suspect: bool = False) -> None:
        self.connection.close()
        self.folder.mkdir(parents=True, exist_ok=True)
        self._file_id: int | None = None
        with self._only_opener():
            if self._is_damaged(thorough=suspect):
                self.notices.append(recovery.restore(self.path))
            self._refuse_newer()
            self.connection = sqlite3.connect(
                self.path, timeout=BUSY_SECONDS, isolation_level=None, check_same_thread=False
            )
            self.connection.execute("PRAGMA journal_mode = WAL")
            self.connection.execute("PRAGMA synchronous = FULL")
            schema.upgrade(self.connection)
            self._file_id = self.path.stat().st_ino
        self.generation += 1

    @contextmanager
    def _only_opener(self) -> Iterator[None]:
        """A lock between processes that works on every system and dies with its holder."""
        with closing(sqlite3.connect(self.folder / "lock", timeout=BUSY_SECONDS)) as lock:
            lock.execute("BEGIN EXCLUSIVE")
            yield

    def _is_damaged(self, thorough: bool) -> bool:
        """Reading every page is slow, so at start that is left to the automatic backup."""
        if not self.path.exists() or self.path.stat().st_size == 0:
            return bool(recovery.backups_of(self.path))
        try:
            self._refuse_newer()
            with closing(recovery.read_only(self.path)) as connection:
                tables = connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
                for (table,) in tables.fetchall():
                    connection.execute(f'SELECT * FROM "{table}" LIMIT 1').fetchone()
        except sqlite3.DatabaseError as error:
            if not is_damage(error):
                raise
            return True
        return thorough and not recovery.is_whole(self.path)

    def _refuse_newer(self) -> None:
        if self.path.exists():
            with closing(recovery.read_only(self.path)) as connection:
                if schema.version_of(connection) > schema.VERSION:
                    raise StorageError(
                        f"The games in {self.folder} were saved by a newer version of Diplomat, "
                        "and have been left untouched. Upgrade Diplomat, or set DIPLOMAT_HOME to "
                        "another folder."
                    )

    def _was_replaced(self) -> bool:
        """Another process may have restored a backup."""
        return not self.path.exists() or self.path.stat().st_ino != self._file_id

    def _recover(self) -> str:
        told = len(self.notices)
        try:
            with self._lock:
                self._open(suspect=True)
        except (sqlite3.Error, OSError) as error:
            raise explain(error, self.folder) from error
        return " ".join(self.notices[told:]) or "The saved games could not be read. Try again."

    def back_up(self) -> None:
        """Make the automatic backup, which also checks every page of the database."""
        self._changed = False
        try:
            if not recovery.back_up(self.path):
                self._recover()
        except (sqlite3.Error, OSError) as error:
            self._changed = True
            raise explain(error, self.folder) from error

    def keep_backing_up(self) -> None:
        """Back up soon after the first change, then every few minutes, and on closing."""

        def run() -> None:
            closed, wait = False, FIRST_BACKUP_SECONDS
            while not closed:
                closed = self._closing.wait(wait)
                if self._changed:
                    wait = BACKUP_SECONDS
                    # A full disk also stops the next move, and the player is told then.
                    with suppress(StorageError):
                        self.back_up()

        self._backups = threading.Thread(target=run, name="backups", daemon=True)
        self._backups.start()

    def close(self) -> None:
        self._closing.set()
        if self._backups:
            self._backups.join()
        super().close()
