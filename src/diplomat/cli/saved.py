"""The saved games, for the commands that use them."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from diplomat.core.errors import DiplomatError

if TYPE_CHECKING:
    from diplomat.app.application import Application
    from diplomat.store.database import Database

LONGEST_THOUGHT_MS = 300_000
"""A terminal cannot tell when it is hidden, so a longer wait counts as this much."""


@contextmanager
def application(reading: bool = False) -> Iterator["Application"]:
    """A command waits for the coach, which so needs no thread."""
    from diplomat.app.application import Application
    from diplomat.app.jobs import IMMEDIATELY

    with saved_games(reading) as database:
        yield Application(database, IMMEDIATELY, longest_gap_ms=LONGEST_THOUGHT_MS)


@contextmanager
def saved_games(reading: bool = False) -> Iterator["Database"]:
    from diplomat.store.folder import FolderDatabase, open_for_reading

    database = open_for_reading() if reading else FolderDatabase()
    told = _tell(database.notices)
    if isinstance(database, FolderDatabase):
        database.keep_backing_up()
    try:
        with _ending_as_on_ctrl_c():
            yield database
    finally:
        database.close()
        _tell(database.notices[told:])


@contextmanager
def _ending_as_on_ctrl_c() -> Iterator[None]:
    """Ending the process, or closing its terminal, must not skip the closing backup."""
    endings = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
    # One that is ignored, as under `nohup`, stays so.
    caught = [ending for ending in endings if signal.getsignal(ending) == signal.SIG_DFL]
    for ending in caught:
        signal.signal(ending, lambda *_: signal.raise_signal(signal.SIGTERM))
    if signal.SIGTERM in caught:
        signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        yield
    finally:
        for ending in caught:
            signal.signal(ending, signal.SIG_DFL)


def _tell(notices: list[DiplomatError]) -> int:
    for notice in notices:
        print(f"diplomat: {notice}", file=sys.stderr)
    return len(notices)
