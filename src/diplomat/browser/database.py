"""The database as a file in Pyodide's memory. page/site/workers/storage.js stores its changes."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from diplomat.store import schema
from diplomat.store.database import Database
from diplomat.store.errors import StorageError, is_damage


class TooNew(StorageError):
    pass


class Mended(StorageError):
    """The file was damaged, and now holds what was whole in it."""

    def __init__(self, message: str, damaged: bytes) -> None:
        super().__init__(message)
        self.damaged = damaged


class MirroredDatabase(Database):
    def __init__(self, path: str) -> None:
        super().__init__(sqlite3.connect(":memory:"))
        self._path = Path(path)
        self._is_open = False

    def file_was_replaced(self) -> None:
        """Another tab has written, or a change that could not be stored has been undone."""
        self._is_open = False

    @contextmanager
    def _committing(self, begin: str) -> Iterator[None]:
        if not self._is_open:
            self._open()
        with super()._committing(begin):
            yield

    def _open(self) -> None:
        self.connection.close()
        self.connection = sqlite3.connect(self._path, isolation_level=None)
        if schema.version_of(self.connection) > schema.VERSION:
            raise TooNew("The saved games need a newer version of Diplomat.")
        # IndexedDB makes a change whole and durable, so SQLite need not.
        for setting in ("journal_mode = MEMORY", "synchronous = OFF", "temp_store = MEMORY"):
            self.connection.execute(f"PRAGMA {setting}")
        schema.upgrade(self.connection)
        self._is_open = True

    def _failure(self, error: Exception) -> StorageError:
        from diplomat.store import mending

        if not is_damage(error) or mending.is_whole(self.connection):
            return super()._failure(error)
        damaged, mended = self._path.read_bytes(), mending.mend(self.connection, [])
        self.connection.close()
        self._is_open = False
        # SQLite will not write into a file whose first page it cannot read.
        self._path.write_bytes(b"")
        with closing(mended.connection) as whole, closing(sqlite3.connect(self._path)) as file:
            whole.backup(file)
        outcome = mending.losses(mended) or "Every game that could be read was kept."
        return Mended(f"The saved games were damaged. {outcome}", damaged)
