"""What can go wrong with stored games, in words that say what to do."""

import errno
import sqlite3
from pathlib import Path

from diplomat.core.errors import DiplomatError
from diplomat.core.messages import message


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
    kind: type[StorageError] = NoRoom
    if code == sqlite3.SQLITE_FULL or number in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        why = "full"
    elif code == sqlite3.SQLITE_IOERR:
        why = "refused"
    elif code in (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_PERM) or (
        number in (errno.EACCES, errno.EPERM, errno.EROFS)
    ):
        why = "read-only"
    elif code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED) or isinstance(error, TimeoutError):
        kind, why = StorageError, "busy"
    else:
        is_file = number in (errno.EEXIST, errno.ENOTDIR)
        kind, why = StorageError, "no-folder" if is_file else "other"
    return kind(message("storage-folder-fails", folder=str(folder), why=why, cause=str(error)))
