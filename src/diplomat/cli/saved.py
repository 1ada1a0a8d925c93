"""The saved games, for the commands that use them."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from diplomat.app.application import Application
    from diplomat.store.database import Database

LONGEST_THOUGHT_MS = 300_000
"""A terminal cannot tell when it is hidden, so a longer wait counts as this much."""


@contextmanager
def application() -> Iterator["Application"]:
    """A command waits for the coach, which so needs no thread."""
    from diplomat.app.application import Application
    from diplomat.app.jobs import IMMEDIATELY

    with saved_games() as database:
        yield Application(database, IMMEDIATELY, longest_gap_ms=LONGEST_THOUGHT_MS)


@contextmanager
def saved_games() -> Iterator["Database"]:
    from diplomat.store.folder import FolderDatabase

    database = FolderDatabase()
    told = _tell(database.notices)
    database.keep_backing_up()
    try:
        yield database
    finally:
        database.close()
        _tell(database.notices[told:])


def _tell(notices: list[str]) -> int:
    for notice in notices:
        print(f"diplomat: {notice}", file=sys.stderr)
    return len(notices)
