"""The saved games, for the commands that use them."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from diplomat.store.library import Library


@contextmanager
def saved_games(longest_gap_ms: int = 30_000) -> Iterator["Library"]:
    from diplomat.store.database import Database
    from diplomat.store.library import Library

    database = Database()
    told = _tell(database.notices)
    database.keep_backing_up()
    try:
        yield Library(database, longest_gap_ms)
    finally:
        database.close()
        _tell(database.notices[told:])


def _tell(notices: list[str]) -> int:
    for notice in notices:
        print(f"diplomat: {notice}", file=sys.stderr)
    return len(notices)
