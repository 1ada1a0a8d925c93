"""What can go wrong with stored games, in words that say what to do."""

import errno
import sqlite3
from pathlib import Path

from diplomat.core.errors import DiplomatError


class StorageError(DiplomatError):
    """The data folder cannot be used just now. Whatever was asked for has not happened."""


class NoRoom(StorageError):
    """The disk is full, or refuses to be written to."""


class UnreadableGame(StorageError):
    pass


class NoSuchGame(DiplomatError):
    pass


def _code(error: BaseException) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


_OF_THE_SURROUNDINGS = (
    *(sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED),
    *(sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_PERM),
    sqlite3.SQLITE_PROTOCOL,
)


def is_damage(error: BaseException) -> bool:
    """Damage shows as nearly any error, such as a missing column or text that is not UTF-8."""
    if isinstance(error, sqlite3.ProgrammingError | OSError):
        return False
    return _code(error) not in _OF_THE_SURROUNDINGS


def explain(error: Exception, folder: Path) -> StorageError:
    code, number = _code(error), getattr(error, "errno", None)
    kind: type[StorageError] = StorageError
    if code == sqlite3.SQLITE_FULL or number in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        kind, advice = NoRoom, "the disk is full. Free some space and try again"
    elif code == sqlite3.SQLITE_IOERR:
        kind = NoRoom
        advice = "the disk refused the write, and may be full. Free some space and try again"
    elif code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
        advice = "another program is holding the database. Try again in a moment"
    elif code in (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_PERM) or (
        number in (errno.EACCES, errno.EPERM, errno.EROFS)
    ):
        kind = NoRoom
        advice = "it is read-only. Allow writing there, or set DIPLOMAT_HOME to another folder"
    elif number in (errno.EEXIST, errno.ENOTDIR):
        advice = "it is not a folder. Set DIPLOMAT_HOME to a folder"
    else:
        advice = str(error)
    return kind(f"Cannot save games in {folder}: {advice}. What was saved is unharmed.")
