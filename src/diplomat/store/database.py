"""The SQLite file: opening it safely, and transactions that are on disk before they return."""

import os
import sqlite3
import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from pathlib import Path

import platformdirs

from diplomat.store import recovery, schema
from diplomat.store.errors import StorageError, explain, is_damage

FILE_NAME = "diplomat.sqlite3"
BUSY_SECONDS = 10
FIRST_BACKUP_SECONDS, BACKUP_SECONDS = 5, 300


def data_folder() -> Path:
    chosen = os.environ.get("DIPLOMAT_HOME")
    return Path(chosen).expanduser() if chosen else platformdirs.user_data_path("diplomat", False)


class Database:
    """Safe to share between threads, and to open from several processes."""

    connection: sqlite3.Connection
    """For use inside `reading` or `writing` only."""

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = (folder or data_folder()).absolute()
        self.path = self.folder / FILE_NAME
        self.notices: list[str] = []
        """What the player should be told, such as that a backup was restored."""
        self.generation = 0
        """Goes up whenever the file is opened anew, after which nothing remembered holds."""
        self._lock = threading.RLock()
        self._after_commit: list[Callable[[], None]] = []
        self._changed = False
        self._closing = threading.Event()
        self._backups: threading.Thread | None = None
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            self._open()
        except (sqlite3.Error, OSError) as error:
            raise explain(error, self.folder) from error

    def reading(self) -> AbstractContextManager[sqlite3.Connection]:
        return self._transaction("BEGIN")

    def writing(self) -> AbstractContextManager[sqlite3.Connection]:
        return self._transaction("BEGIN IMMEDIATE")

    def after_commit(self, action: Callable[[], None]) -> None:
        """Do this if the transaction in progress commits, before any other begins."""
        self._after_commit.append(action)

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[sqlite3.Connection]:
        with self._lock:
            if self._in_transaction:
                yield self.connection
                return
            try:
                if self._was_replaced():
                    self._reopen()
                with self._committing(begin):
                    yield self.connection
            except (sqlite3.Error, OSError) as error:
                if is_damage(error):
                    raise StorageError(self._recover()) from error
                raise explain(error, self.folder) from error
            for action in self._after_commit:
                action()

    @contextmanager
    def _committing(self, begin: str) -> Iterator[None]:
        connection, changes = self.connection, self.connection.total_changes
        connection.execute(begin)
        self._in_transaction, self._after_commit = True, []
        try:
            yield
            connection.execute("COMMIT")
            self._changed |= connection.total_changes != changes
        finally:
            self._in_transaction = False
            connection.rollback()

    def _open(self, suspect: bool = False) -> None:
        self._in_transaction = False
        self._file_id: int | None = None
        with self._only_opener():
            if self._is_damaged(thorough=suspect):
                self.notices.append(recovery.restore(self.path))
            self._refuse_newer()
            self.connection = sqlite3.connect(
                self.path, BUSY_SECONDS, isolation_level=None, check_same_thread=False
            )
            self.connection.execute("PRAGMA journal_mode = WAL")
            self.connection.execute("PRAGMA synchronous = FULL")
            schema.upgrade(self.connection)
            self._file_id = self.path.stat().st_ino
        self.generation += 1

    @contextmanager
    def _only_opener(self) -> Iterator[None]:
        """A lock between processes that works on every system and dies with its holder."""
        with closing(sqlite3.connect(self.folder / "lock", BUSY_SECONDS)) as lock:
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

    def _reopen(self, suspect: bool = False) -> None:
        self.connection.close()
        self.folder.mkdir(parents=True, exist_ok=True)
        self._open(suspect)

    def _recover(self) -> str:
        told = len(self.notices)
        try:
            with self._lock:
                self._reopen(suspect=True)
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
        with self._lock:
            self.connection.close()
