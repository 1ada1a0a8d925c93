"""Automatic backups of the database file, and mending the file from them.

The caller holds the folder's lock. No file is renamed while it may be open, which Windows forbids.
"""

import shutil
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from datetime import date, datetime
from itertools import chain
from pathlib import Path

from diplomat.core.messages import Message, message
from diplomat.store import mending, salvage, schema
from diplomat.store.mending import Mended
from diplomat.store.salvage import passing_over_damage

BUSY_SECONDS = 10
DAYS_KEPT = 7
_COMPANIONS = ("-wal", "-shm", "-journal")
_WRITE_VERSION, _OUR_VERSION = slice(18, 19), slice(60, 64)  # in SQLite's header


def connect(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(
        path, timeout=BUSY_SECONDS, isolation_level=None, check_same_thread=False
    )


def backups_of(path: Path) -> list[Path]:
    """The latest date first."""
    return sorted((path.parent / "backups").glob("????-??-??.sqlite3"), reverse=True)


@contextmanager
def _opened_backups(path: Path) -> Iterator[list[sqlite3.Connection]]:
    with ExitStack() as stack:
        yield [stack.enter_context(closing(connect(backup))) for backup in backups_of(path)]


def is_sound(connection: sqlite3.Connection, path: Path) -> bool:
    """Whether this is whole, and at least as far on as every backup of `path`."""
    with _opened_backups(path) as backups:
        is_behind = (mending.is_ahead(backup, of=connection) for backup in backups)
        return mending.is_whole(connection) and not any(is_behind)


def back_up(path: Path, source: sqlite3.Connection) -> bool:
    """Replace today's backup. False, with every backup left alone, unless the copy is sound."""
    target = path.parent / "backups" / f"{date.today()}.sqlite3"
    target.parent.mkdir(exist_ok=True)
    partial, is_good = target.with_name("partial"), False
    _remove_all(target.parent, "partial*")  # a killed process may have left one
    try:
        with passing_over_damage(), closing(connect(partial)) as copy:
            source.backup(copy)
            is_good = is_sound(copy, path)
        if not is_good:
            return False
        _note_of(path).unlink(missing_ok=True)
        partial.replace(target)
    finally:
        _remove_all(target.parent, "partial*")
    # A date to come is from a wrong clock, and goes first.
    for old in sorted(backups_of(path), key=lambda backup: backup > target)[DAYS_KEPT:]:
        old.unlink()
    return True


def _remove_all(folder: Path, pattern: str) -> None:
    for path in folder.glob(pattern):
        path.unlink()


def best_copy(path: Path) -> Mended:
    """All that is whole in the file and its backups. Nothing is written."""
    with ExitStack() as stack:
        backups = stack.enter_context(_opened_backups(path))
        if not path.exists():
            return mending.mend([], backups)
        damaged = stack.enter_context(closing(connect(path)))
        with passing_over_damage():
            # Version 1 kept a write-ahead log, which otherwise needs room on the disk.
            damaged.execute("PRAGMA locking_mode = EXCLUSIVE")
        return mending.mend(chain([damaged], _other_readings(path)), backups)


def _other_readings(path: Path) -> Iterator[sqlite3.Connection]:
    """Read only once SQLite has had its look, and has undone any change that was cut off."""
    yield from salvage.with_new_beginnings(path.read_bytes())


def restore(path: Path) -> Message:
    """Set a copy of the file aside, put the best of it and its backups in its place, and say so."""
    parts = [path.with_name(path.name + suffix) for suffix in ("", *_COMPANIONS)]
    found, had_backup = message("storage-was-missing"), bool(backups_of(path))
    if path.exists():
        aside = _unused_folder(path.parent)
        for part in filter(Path.exists, parts):
            shutil.copyfile(part, aside / part.name)
        found = message("storage-was-damaged", folder=str(aside))
    mended = best_copy(path)
    with closing(mended.connection) as whole:
        # Backed up first, so that being cut off from here on loses nothing.
        back_up(path, whole)
        for part in parts[1:]:
            part.unlink(missing_ok=True)
        path.write_bytes(b"")
        with closing(connect(path)) as connection:
            whole.backup(connection)
    outcome = (
        message("storage-restored", games=mended.restored)
        if had_backup
        else message("storage-no-backup")
    )
    losses = [message("storage-lost", games=mended.lost)] if mended.lost else []
    return message("storage-sentences", sentences=[found, outcome, *losses])


def _unused_folder(parent: Path) -> Path:
    name = f"damaged-{datetime.now():%Y-%m-%d-%H%M%S}"
    while (parent / name).exists():
        name += "+"
    (parent / name).mkdir()
    return parent / name


def note_as_sound(path: Path) -> None:
    """Checking every game is slow, so a file that has not changed since is not checked again."""
    with suppress(OSError):
        _note_of(path).write_bytes(_fingerprint(path))


def is_as_noted(path: Path) -> bool:
    return _matches_note(path) and not has_damaged_header(path)


def has_damaged_header(path: Path) -> bool:
    """Two kinds of damage that would pass for a read-only file, and for a newer version."""
    header = _header(path)
    # Any real upgrade changes more of the file than this number.
    is_renumbered = int.from_bytes(header[_OUR_VERSION]) != schema.VERSION and _matches_note(path)
    return is_renumbered or header[_WRITE_VERSION] > b"\x02"


def _matches_note(path: Path) -> bool:
    with suppress(FileNotFoundError):
        return _note_of(path).read_bytes() == _fingerprint(path)
    return False


def _note_of(path: Path) -> Path:
    return path.with_name("checked")


def _header(path: Path) -> bytes:
    with suppress(FileNotFoundError), path.open("rb") as file:
        return file.read(_OUR_VERSION.stop)
    return b""


def _fingerprint(path: Path) -> bytes:
    with path.open("rb") as file:
        crc = zlib.crc32(file.read(_OUR_VERSION.stop)[: _OUR_VERSION.start])
        while block := file.read(2**20):
            crc = zlib.crc32(block, crc)
    return f"{schema.VERSION} {crc}".encode()
