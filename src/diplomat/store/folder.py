"""The database as a file in the data folder: opening it safely, and keeping it backed up."""

import os
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import platformdirs
from filelock import FileLock

from diplomat.core.messages import Message, message
from diplomat.store import recovery, salvage, schema
from diplomat.store.database import Database
from diplomat.store.errors import NoRoom, StorageError, explain, is_damage
from diplomat.store.salvage import passing_over_damage

FILE_NAME = "diplomat.sqlite3"
FIRST_BACKUP_SECONDS, BACKUP_SECONDS = 5, 300


def data_folder() -> Path:
    chosen = os.environ.get("DIPLOMAT_HOME")
    return Path(chosen).expanduser() if chosen else platformdirs.user_data_path("diplomat", False)


def open_for_reading() -> Database:
    """Where the folder cannot be written to, as on a full disk, this is a copy in memory."""
    try:
        return FolderDatabase()
    except NoRoom:
        try:
            return Database(recovery.best_copy(data_folder() / FILE_NAME).connection)
        except (sqlite3.Error, OSError) as error:
            raise explain(error, data_folder()) from error


class FolderDatabase(Database):
    """Several processes may open one folder. A transaction is on disk before it returns."""

    def __init__(self, folder: Path | None = None) -> None:
        super().__init__(sqlite3.connect(":memory:", check_same_thread=False))  # until `_open`
        self.folder = (folder or data_folder()).absolute()
        self.path = self.folder / FILE_NAME
        self._file_id: int | None = None
        self._changed = False
        self._closing = threading.Event()
        self._backups: threading.Thread | None = None
        self._is_backed_up = False
        try:
            self._open(trusting=True)
        except (sqlite3.Error, OSError) as error:
            self.connection.close()
            raise explain(error, self.folder) from error

    @contextmanager
    def _committing(self, begin: str) -> Iterator[None]:
        if not self.path.exists() or self.path.stat().st_ino != self._file_id:
            self._open()
        changes = self.connection.total_changes
        with super()._committing(begin):
            yield
        self._changed |= self.connection.total_changes != changes

    def _failure(self, error: Exception) -> StorageError:
        if is_damage(error) and (news := self._recover()):
            return StorageError(message("storage-try-again", news=news))
        return explain(error, self.folder)

    def _open(self, trusting: bool = False) -> None:
        self.connection.close()
        self._file_id = None
        self.folder.mkdir(parents=True, exist_ok=True)
        with self._folder_lock():
            if not (trusting and recovery.is_as_noted(self.path)) and not self._is_sound():
                self.notices.append(StorageError(recovery.restore(self.path)))
            self.connection = recovery.connect(self.path)
            # With a rollback journal the file alone holds all that was confirmed.
            self.connection.execute("PRAGMA journal_mode = TRUNCATE")
            self.connection.execute("PRAGMA synchronous = FULL")
            self.connection.execute("PRAGMA fullfsync = ON")  # else macOS leaves it in a cache
            self._file_id = self.path.stat().st_ino

    def _folder_lock(self) -> FileLock:
        return FileLock(self.folder / "lock", timeout=recovery.BUSY_SECONDS)

    def _is_sound(self) -> bool:
        """This also makes or upgrades the tables."""
        if not (self.path.exists() and self.path.stat().st_size) and recovery.backups_of(self.path):
            return False
        if recovery.has_damaged_header(self.path):
            return False
        with passing_over_damage(), closing(recovery.connect(self.path)) as connection:
            if schema.version_of(connection) > schema.VERSION:
                raise StorageError(message("storage-newer-folder", folder=str(self.folder)))
            if not salvage.can_be_upgraded(connection):
                return False
            schema.upgrade(connection)
            return recovery.is_sound(connection, self.path)
        return False

    def _recover(self) -> list[Message]:
        told = len(self.notices)
        try:
            with self._lock:
                self._open()
        except (sqlite3.Error, OSError) as error:
            raise explain(error, self.folder) from error
        return [notice.message for notice in self.notices[told:]]

    def back_up(self) -> None:
        """Make the automatic backup, or if the database turns out to be damaged, mend it."""
        self._changed = self._is_backed_up = False
        try:
            with self._folder_lock(), closing(recovery.connect(self.path)) as source:
                self._is_backed_up = recovery.back_up(self.path, source)
        except (sqlite3.Error, OSError) as error:
            self._changed = True
            raise explain(error, self.folder) from error
        if not self._is_backed_up:
            self._recover()

    def keep_backing_up(self) -> None:
        """Back up soon after the first change, then every few minutes, and on closing."""

        def run() -> None:
            closed, wait = False, FIRST_BACKUP_SECONDS
            while not closed:
                closed = self._closing.wait(wait)
                if self._changed or (closed and self._is_backed_up):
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
        if self._backups and self._is_backed_up:
            self._is_backed_up = False
            recovery.note_as_sound(self.path)
