"""Telling whether a database is whole, and making a whole one from what is left of several."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing
from itertools import chain
from typing import NamedTuple

from diplomat.store import contents, games, notes, salvage, schema, settings
from diplomat.store.contents import Contents
from diplomat.store.database import Database, RawDatabase
from diplomat.store.games import SavedGame
from diplomat.store.salvage import passing_over_damage


class Mended(NamedTuple):
    connection: sqlite3.Connection
    """A whole database, in memory."""
    restored: int
    """How many games came from a backup."""
    lost: int
    """How many games are known to have no whole copy."""
    took_from_backup: bool
    """A game, the settings, or anything else."""


def is_whole(connection: sqlite3.Connection) -> bool:
    """Every page, index, table definition, game and setting is as it was written."""
    database = RawDatabase(connection)
    with passing_over_damage(), database.reading():
        if connection.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
            return False
        settings.read_settings(database)
        notes.verify_all(database)
        for number in _numbers(connection, "games"):
            _game(database, number)
        return schema.is_as_defined(connection)
    return False


def is_ahead(backup: sqlite3.Connection, of: sqlite3.Connection) -> bool:
    """Whether the backup has anything whole that was saved later. No clock is used."""
    theirs, ours = _saves(backup), _saves(of)
    if all(ours.get(name, -1) >= saves for name, saves in theirs.items()):
        return False
    # The counts were read unchecked, and the backup may be the one that is damaged.
    mended = mend([of], [backup])
    mended.connection.close()
    return mended.took_from_backup


def _saves(connection: sqlite3.Connection) -> dict[str, int]:
    found = {}
    with passing_over_damage():
        for name, saves in schema.save_counts(connection):
            found[name] = saves if isinstance(saves, int) else 0
    return found


def mend(damaged: Iterable[sqlite3.Connection], backups: Iterable[sqlite3.Connection]) -> Mended:
    """Each game, and all else, from the whole copy that was saved most times.

    `damaged` are ways of reading the one damaged file.
    """
    mended = RawDatabase(salvage.empty())
    restored, known, took_from_backup = set(), 0, False
    sources = chain(((each, False) for each in damaged), ((each, True) for each in backups))
    with mended.writing():
        for source, is_backup in sources:
            with closing(salvage.readable_copy(source)) as copy:
                known = max(known, *(len(_numbers(copy, table)) for table in ("games", "starts")))
                taken = set(_take_games(mended, RawDatabase(copy)))
                took_others = _take_others(mended, RawDatabase(copy))
            if is_backup:
                restored |= taken
                took_from_backup |= bool(taken) or took_others
    lost = max(known - len(_numbers(mended.connection, "games")), 0)
    return Mended(mended.connection, len(restored), lost, took_from_backup)


def _numbers(connection: sqlite3.Connection, table: str) -> list[int]:
    return [number for (number,) in connection.execute(f"SELECT rowid FROM {table} ORDER BY rowid")]


def _game(database: Database, number: int) -> tuple[SavedGame, Contents]:
    [saved] = games.find(database, "opened", number=number)
    return saved, contents.load(database, saved)


def _take_games(mended: Database, source: Database) -> Iterator[str]:
    """Gives the id of each whole game that was later than the one there."""
    for number in _numbers(source.connection, "games"):
        whole = []
        with passing_over_damage():
            whole.append(_game(source, number))
        for saved, held in whole:
            here = games.latest(mended, id=saved.id)
            if here and here.saves >= saved.saves:
                continue
            saved.number = here.number if here else None
            saved.saves -= 1  # a copy is no new save
            old = contents.load(mended, here) if here else contents.NOTHING
            contents.save(mended, saved, held, old)
            yield saved.id


def _take_others(mended: Database, source: Database) -> bool:
    took = notes.take_if_later(mended, source) > 0
    with passing_over_damage():
        took |= settings.take_if_later(mended, source)
    return took
