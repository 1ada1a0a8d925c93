"""What can go wrong with stored games, in words that say what to do."""

import errno
import sqlite3
from pathlib import Path

from diplomat.core.errors import DiplomatError


class StorageError(DiplomatError):
    """The data folder cannot be used just now. Whatever was asked for has not happened."""


class UnreadableGame(StorageError):
    pass


class NoSuchGame(DiplomatError):
    pass


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def is_damage(error: Exception) -> bool:
    return _code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def explain(error: sqlite3.Error | OSError, folder: Path) -> StorageError:
    code, number = _code(error), getattr(error, "errno", None)
    if code == sqlite3.SQLITE_FULL or number in (errno.ENOSPC, errno.EDQUOT):
        advice = "the disk is full. Free some space and try again"
    elif code == sqlite3.SQLITE_IOERR:
        advice = "the disk refused the write, and may be full. Free some space and try again"
    elif code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
        advice = "another program is holding the database. Try again in a moment"
    elif code in (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_PERM) or (
        number in (errno.EACCES, errno.EPERM, errno.EROFS)
    ):
        advice = "it is read-only. Allow writing there, or set DIPLOMAT_HOME to another folder"
    elif number in (errno.EEXIST, errno.ENOTDIR):
        advice = "it is not a folder. Set DIPLOMAT_HOME to a folder"
    else:
        advice = str(error)
    return StorageError(f"Cannot save games in {folder}: {advice}. What was saved is unharmed.")
