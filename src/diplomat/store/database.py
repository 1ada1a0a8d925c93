"""Transactions on a SQLite connection that the host has opened."""

import sqlite3
import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import NoReturn

from diplomat.core.errors import DiplomatError
from diplomat.core.messages import message
from diplomat.store.errors import StorageError


class Database:
    """Safe to share between threads. The host has brought the tables up to date."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self.connection = connection
        """Opened with `isolation_level=None`. For use inside `reading` or `writing` only."""
        self.notices: list[DiplomatError] = []
        """What the player should be told, such as that a backup was restored."""
        self._lock = threading.RLock()
        self._in_transaction = False
        self._after_commit: list[Callable[[], None]] = []

    def reading(self) -> AbstractContextManager[sqlite3.Connection]:
        return self._transaction("BEGIN")

    def writing(self) -> AbstractContextManager[sqlite3.Connection]:
        return self._transaction("BEGIN IMMEDIATE")

    def after_commit(self, action: Callable[[], None]) -> None:
        """Do this if the transaction in progress commits, before any other begins."""
        self._after_commit.append(action)

    def close(self) -> None:
        with self._lock:
            self.connection.close()

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[sqlite3.Connection]:
        with self._lock:
            if self._in_transaction:
                yield self.connection
                return
            try:
                with self._committing(begin):
                    yield self.connection
            except (sqlite3.Error, OSError, UnicodeDecodeError) as error:
                raise self._failure(error) from error
            for action in self._after_commit:
                action()

    @contextmanager
    def _committing(self, begin: str) -> Iterator[None]:
        """A host with more to do before or after a transaction extends this."""
        self.connection.execute(begin)
        self._in_transaction, self._after_commit = True, []
        try:
            yield
            self.connection.execute("COMMIT")
        finally:
            self._in_transaction = False
            self.connection.rollback()

    def _failure(self, error: Exception) -> StorageError:
        """What to tell the player. A host knows better what its storage's errors mean."""
        return StorageError(message("storage-cannot-save", cause=str(error)))


class RawDatabase(Database):
    """For upgrading, checking and mending, whose callers want SQLite's own errors."""

    def _failure(self, error: Exception) -> NoReturn:
        raise error
