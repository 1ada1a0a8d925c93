"""Automatic backups of the database file, and putting one in a damaged file's place."""

import os
import shutil
import sqlite3
import time
from contextlib import closing
from datetime import date, datetime
from pathlib import Path

from diplomat.store.errors import is_damage

DAYS_KEPT = 7


def backups_of(path: Path) -> list[Path]:
    """The newest first."""
    return sorted((path.parent / "backups").glob("????-??-??.sqlite3"), reverse=True)


def read_only(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True)


def is_whole(path: Path) -> bool:
    try:
        with closing(read_only(path)) as connection:
            answer = connection.execute("PRAGMA quick_check(1)").fetchone()[0]
            return answer == "ok" and path.stat().st_size > 0
    except sqlite3.DatabaseError as error:
        if not is_damage(error):
            raise
        return False


def back_up(path: Path) -> bool:
    """Replace today's backup. False, with every backup left alone, if the file is damaged."""
    target = path.parent / "backups" / f"{date.today()}.sqlite3"
    target.parent.mkdir(exist_ok=True)
    partial = target.with_name(f"partial-{os.getpid()}")
    try:
        with closing(read_only(path)) as source, closing(sqlite3.connect(partial)) as copy:
            source.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")  # so that the backup is one file
        if not is_whole(partial):
            return False
        partial.replace(target)
    except sqlite3.DatabaseError as error:
        if not is_damage(error):
            raise
        return False
    finally:
        partial.unlink(missing_ok=True)
    _tidy(path)
    return True


def _tidy(path: Path) -> None:
    """Remove old backups, and the copies that a killed process left half made."""
    for old in backups_of(path)[DAYS_KEPT:]:
        old.unlink(missing_ok=True)
    for partial in (path.parent / "backups").glob("partial-*"):
        if time.time() - partial.stat().st_mtime > 3600:
            partial.unlink(missing_ok=True)


def restore(path: Path) -> str:
    """Set the damaged file aside, put the latest whole backup in its place, and say so."""
    backup = next((candidate for candidate in backups_of(path) if is_whole(candidate)), None)
    # Copy first: if the disk is full, the damaged file stays, and the next start tries again.
    partial = path.with_name("restoring")
    if backup:
        shutil.copyfile(backup, partial)
    parts = [path.with_name(path.name + suffix) for suffix in ("-wal", "-shm", "-journal", "")]
    found = "was missing"
    if remains := [part for part in parts if part.exists()]:
        aside = _unused_folder(path.parent)
        for part in remains:
            part.rename(aside / part.name)
        found = f"was damaged, and has been set aside in {aside}"
    outcome = "There was no backup, so a new one was started."
    if backup:
        partial.replace(path)
        made = datetime.fromtimestamp(backup.stat().st_mtime)
        outcome = f"The backup of {made:%Y-%m-%d %H:%M} was restored."
    return f"The database of saved games {found}. {outcome}"


def _unused_folder(parent: Path) -> Path:
    name = f"damaged-{datetime.now():%Y-%m-%d-%H%M%S}"
    while (parent / name).exists():
        name += "+"
    (parent / name).mkdir()
    return parent / name
