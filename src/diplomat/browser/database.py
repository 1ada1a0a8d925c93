"""The database as a file in Pyodide's memory. page/site/workers/storage.js stores its changes."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from diplomat.core.messages import message
from diplomat.store import mending, salvage, schema
from diplomat.store.checksums import Damaged
from diplomat.store.database import Database
from diplomat.store.errors import StorageError, is_damage


class TooNew(StorageError):
    pass


class Mended(StorageError):
    """The file was damaged, and now holds what was whole in it."""


class MirroredDatabase(Database):
    def __init__(self, path: str) -> None:
        super().__init__(sqlite3.connect(":memory:"))
        self._path = Path(path)
        self._is_open, self._is_exact = False, True
        self._lost: int | None = None

    def file_was_replaced(self, is_exact: bool = True) -> None:
        """Another tab has written, or a change that could not be stored has been undone.

        Unless it `is_exact`, some of its blocks had no checksum, or failed it in both copies.
        """
        self._is_open, self._is_exact = False, is_exact

    def take_losses(self) -> int | None:
        """How many games were lost, if the file has been mended since the last call."""
        lost, self._lost = self._lost, None
        return lost

    def open(self) -> None:
        """Upgrade or mend the file if it needs that, so that what follows finds it ready."""
        try:
            with self.reading():
                pass
        except Mended:
            self._open()

    @contextmanager
    def _committing(self, begin: str) -> Iterator[None]:
        if not self._is_open:
            self._open()
        with super()._committing(begin):
            yield

    def _open(self) -> None:
        self.connection.close()
        self.connection = sqlite3.connect(self._path, isolation_level=None)
        # A newer release would have left checksums, so without them a high number is damage.
        if self._is_exact and schema.version_of(self.connection) > schema.VERSION:
            raise TooNew(message("storage-newer"))
        # IndexedDB makes a change whole and durable, so SQLite need not.
        for setting in ("journal_mode = MEMORY", "synchronous = OFF", "temp_store = MEMORY"):
            self.connection.execute(f"PRAGMA {setting}")
        if not salvage.can_be_upgraded(self.connection) or self._seems_read_only():
            raise Damaged
        schema.upgrade(self.connection)
        if not self._is_exact and not mending.is_whole(self.connection):
            raise Damaged
        self._is_open = self._is_exact = True

    def _seems_read_only(self) -> bool:
        with self._path.open("rb") as file:
            return file.read(20)[18:] not in (b"", b"\x01\x01")

    def _failure(self, error: Exception) -> StorageError:
        if self._is_open and (not is_damage(error) or mending.is_whole(self.connection)):
            return super()._failure(error)
        if self._is_exact and not is_damage(error):
            return super()._failure(error)
        self.connection.close()
        mended = mending.mend(salvage.with_new_beginnings(self._path.read_bytes()), [])
        # SQLite will not write into a file whose first page it cannot read.
        self._path.write_bytes(b"")
        with closing(mended.connection) as whole, closing(sqlite3.connect(self._path)) as file:
            whole.backup(file)
        self.file_was_replaced()
        self._lost = mended.lost
        return Mended(message("storage-mended", games=mended.lost))
