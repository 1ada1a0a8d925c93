"""The tables. To change them, add a migration and a fixture in tests/fixtures; edit none."""

import sqlite3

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
)
VERSION = len(MIGRATIONS)


def version_of(connection: sqlite3.Connection) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    return version


def upgrade(connection: sqlite3.Connection) -> None:
    """Bring the tables up to date, all at once or not at all."""
    pending = MIGRATIONS[version_of(connection) :]
    if pending:
        steps = ";".join(pending)
        connection.executescript(f"BEGIN; {steps}; PRAGMA user_version = {VERSION}; COMMIT")
