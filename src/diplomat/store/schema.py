"""The tables. To change them, add a migration and a fixture in tests/fixtures; edit none."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing
from functools import cache

from diplomat.store import old_versions
from diplomat.store.database import RawDatabase

MIGRATIONS = (
    """
    CREATE TABLE games (
        number INTEGER PRIMARY KEY,
        id TEXT NOT NULL UNIQUE,
        rules TEXT NOT NULL,
        deal TEXT,
        kind TEXT NOT NULL,
        tag TEXT,
        autoplay INTEGER,
        status TEXT NOT NULL,
        cursor INTEGER NOT NULL,
        length INTEGER NOT NULL,
        won_in INTEGER,
        used_undo INTEGER NOT NULL,
        assisted INTEGER NOT NULL,
        paused INTEGER NOT NULL,
        elapsed_ms INTEGER NOT NULL,
        ticking_since INTEGER,
        started_at INTEGER NOT NULL,
        played_at INTEGER NOT NULL,
        ended_at INTEGER,
        recency INTEGER NOT NULL,
        revision INTEGER NOT NULL,
        last_request TEXT
    );
    CREATE INDEX games_by_recency ON games (recency);
    CREATE INDEX games_by_deal ON games (deal);
    CREATE TABLE starts (game INTEGER PRIMARY KEY, position TEXT NOT NULL);
    CREATE TABLE moves (
        game INTEGER, chunk INTEGER, moves TEXT NOT NULL, PRIMARY KEY (game, chunk)
    ) WITHOUT ROWID;
    CREATE TABLE refusals (
        game INTEGER, after INTEGER, move TEXT, code TEXT, PRIMARY KEY (game, after, move, code)
    ) WITHOUT ROWID;
    CREATE TABLE reviews (game INTEGER PRIMARY KEY, summary TEXT NOT NULL);
    CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)
    """,
    """
    ALTER TABLE games ADD COLUMN marks_known INTEGER NOT NULL DEFAULT 1;
    ALTER TABLE games ADD COLUMN challenge TEXT;
    ALTER TABLE games ADD COLUMN saves INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE games ADD COLUMN contents_checksum INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE games ADD COLUMN checksum INTEGER;
    UPDATE games SET saves = revision, marks_known = (kind != 'imported' OR length = 0);
    CREATE TABLE settings_check (saves INTEGER NOT NULL, checksum INTEGER NOT NULL)
    """,
    """
    ALTER TABLE games ADD COLUMN second_try INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE games ADD COLUMN grade TEXT;
    ALTER TABLE games ADD COLUMN day TEXT;
    ALTER TABLE games ADD COLUMN deletions INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE games ADD COLUMN begun INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE games ADD COLUMN reviewed INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE games ADD COLUMN cards_up INTEGER NOT NULL DEFAULT 0;
    CREATE TABLE lines (game INTEGER PRIMARY KEY, lines TEXT NOT NULL);
    CREATE TABLE notes (
        id TEXT NOT NULL UNIQUE,
        kind TEXT NOT NULL,
        saves INTEGER NOT NULL,
        fields TEXT NOT NULL,
        checksum INTEGER NOT NULL
    )
    """,
)
VERSION = len(MIGRATIONS)


def version_of(connection: sqlite3.Connection) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    return version


def upgrade(connection: sqlite3.Connection) -> None:
    """Bring the tables up to date, all at once or not at all."""
    if version_of(connection) == VERSION:
        return
    database = RawDatabase(connection)
    with database.writing():
        version = version_of(connection)
        for migration in MIGRATIONS[max(version, 0) :]:
            for statement in migration.split(";"):
                connection.execute(statement)
        if version < 3:
            old_versions.convert(database, version)
        connection.execute(f"PRAGMA user_version = {max(version, VERSION)}")


def save_counts(connection: sqlite3.Connection) -> Iterator[tuple[str, object]]:
    """Unchecked, and as they would be after an upgrade: of each game, the settings, each note."""
    version = version_of(connection)
    if version == 1:
        yield from connection.execute("SELECT id, revision + 1 FROM games")
        return
    yield from connection.execute("SELECT id, saves FROM games")
    yield from connection.execute("SELECT 'settings', saves FROM settings_check")
    if version > 2:
        yield from connection.execute("SELECT 'note ' || id, saves FROM notes")


def is_as_defined(connection: sqlite3.Connection) -> bool:
    return _shape(connection) == _defined_shape()


@cache
def _defined_shape() -> list[object]:
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as connection:
        upgrade(connection)
        return _shape(connection)


def _shape(connection: sqlite3.Connection) -> list[object]:
    query = """
        SELECT own.name, own.tbl_name, columns.*, indexed.* FROM sqlite_master AS own
        LEFT JOIN pragma_table_info(own.name) AS columns
        LEFT JOIN pragma_index_info(own.name) AS indexed ON own.type = 'index'
        WHERE own.name NOT LIKE 'sqlite_stat%' ORDER BY 1, 3
    """
    return [version_of(connection), *connection.execute(query)]
