"""Telling whether a database is whole, and making a whole one from what is left of several."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from typing import NamedTuple

from diplomat.store import contents, games, schema, settings
from diplomat.store.contents import Contents
from diplomat.store.database import Database, RawDatabase
from diplomat.store.errors import is_damage
from diplomat.store.games import SavedGame


class Mended(NamedTuple):
    connection: sqlite3.Connection
    """A whole database, in memory."""
    restored: int
    """How many games came from a backup."""
    lost: int
    """How many games are known to have no whole copy."""
    has_backups_settings: bool


@contextmanager
def passing_over_damage() -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, UnicodeError) as error:
        if not is_damage(error):
            raise


def is_whole(connection: sqlite3.Connection) -> bool:
    """Every page, index, table definition, game and setting is as it was written."""
    database = RawDatabase(connection)
    with passing_over_damage(), database.reading():
        if connection.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
            return False
        settings.read_settings(database)
        for saved in games.find(database, "opened"):
            contents.load(database, saved)
        return schema.is_as_defined(connection)
    return False


def is_ahead(backup: sqlite3.Connection, of: sqlite3.Connection) -> bool:
    """Whether the backup has a whole game or settings that were saved later. No clock is used."""
    theirs, ours = _saves(backup), _saves(of)
    if all(ours.get(name, -1) >= saves for name, saves in theirs.items()):
        return False
    # The counts were read unchecked, and the backup may be the one that is damaged.
    mended = mend(of, [backup])
    mended.connection.close()
    return mended.restored > 0 or mended.has_backups_settings


def _saves(connection: sqlite3.Connection) -> dict[str, int]:
    found = {}
    with passing_over_damage():
        for name, saves in schema.save_counts(connection):
            found[name] = saves if isinstance(saves, int) else 0
    return found


def mend(damaged: sqlite3.Connection | None, backups: Sequence[sqlite3.Connection]) -> Mended:
    """Each game, and the settings, from the whole copy that was saved most times."""
    mended = RawDatabase(sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False))
    schema.upgrade(mended.connection)
    restored, known, has_backups_settings = set(), 0, False
    with mended.writing():
        for source in filter(None, [damaged, *backups]):
            with _up_to_date(source) as current:
                numbers = _game_numbers(current)
                known = max(known, len(numbers))
                for saved, held in _whole_games(RawDatabase(current), numbers):
                    if _take_if_later(mended, saved, held) and source is not damaged:
                        restored.add(saved.id)
                with passing_over_damage():
                    if settings.take_if_later(mended, RawDatabase(current)):
                        has_backups_settings = source is not damaged
    lost = max(known - games.count(mended), 0)
    return Mended(mended.connection, len(restored), lost, has_backups_settings)


def losses(mended: Mended) -> str:
    if not mended.lost:
        return ""
    some = "One game" if mended.lost == 1 else f"{mended.lost:,} games"
    return f"{some} could not be read, and no backup had a copy. The others are unharmed."


@contextmanager
def _up_to_date(source: sqlite3.Connection) -> Iterator[sqlite3.Connection]:
    """An older version is upgraded in a copy. One that cannot be is left empty."""
    is_older = False
    with passing_over_damage():
        is_older = schema.version_of(source) == 1
    if not is_older:
        yield source
        return
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as copy:
        with passing_over_damage():
            source.backup(copy)
            schema.upgrade(copy)
        yield copy


def _game_numbers(connection: sqlite3.Connection) -> list[int]:
    """From both ends and from two tables, to get round a page that cannot be read."""
    numbers = set()
    for table in ("games", "starts"):
        for direction in ("ASC", "DESC"):
            with passing_over_damage():
                query = f"SELECT rowid FROM {table} NOT INDEXED ORDER BY rowid {direction}"
                for (number,) in connection.execute(query):
                    numbers.add(number)
    return sorted(numbers)


def _whole_games(source: Database, numbers: list[int]) -> Iterator[tuple[SavedGame, Contents]]:
    for number in numbers:
        whole = []
        with passing_over_damage(), source.reading():
            found = games.latest(source, number=number)
            whole = [(found, contents.load(source, found))] if found else []
        yield from whole


def _take_if_later(mended: Database, saved: SavedGame, held: Contents) -> bool:
    here = games.latest(mended, id=saved.id)
    if here and here.saves >= saved.saves:
        return False
    saved.number = here.number if here else None
    saved.saves -= 1  # a copy is no new save
    contents.save(mended, saved, held, contents.load(mended, here) if here else contents.NOTHING)
    return True
