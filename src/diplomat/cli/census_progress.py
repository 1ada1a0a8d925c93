"""How far a census has got, on standard error."""

import sys
import time
from collections.abc import Iterable, Iterator
from datetime import timedelta

from rich.console import Console
from rich.progress import BarColumn, Progress, TextColumn

from diplomat.study.rows import UNDECIDED, WON, Row

SECONDS_BETWEEN_LINES = 15


def show_progress(
    label: str, earlier: list[Row], to_play: int, batches: Iterable[list[Row]]
) -> None:
    """Use up the batches, with a live bar on a terminal and a line now and then in a log."""
    console = Console(stderr=True)
    total = len(earlier) + to_play
    if not console.is_terminal:
        due = time.monotonic() + SECONDS_BETWEEN_LINES
        for _, words in standings(earlier, to_play, batches):
            if time.monotonic() >= due:
                print(f"{label}: {words}", file=sys.stderr)
                due = time.monotonic() + SECONDS_BETWEEN_LINES
        return
    columns = TextColumn(label), BarColumn(16), TextColumn("{task.description}")
    with Progress(*columns, console=console, transient=True, refresh_per_second=4) as bar:
        task = bar.add_task(f"{len(earlier):,} of {total:,}", total=total, completed=len(earlier))
        for done, words in standings(earlier, to_play, batches):
            bar.update(task, completed=done, description=words)


def standings(
    earlier: list[Row], to_play: int, batches: Iterable[list[Row]]
) -> Iterator[tuple[int, str]]:
    """After each batch, how many deals are done, and the standing in words."""
    won, undecided = _count(earlier, WON), _count(earlier, UNDECIDED)
    played, started = 0, None
    for rows in batches:
        now = time.monotonic()
        # The clock starts with the first batch, so that starting the workers is not counted.
        started = now - sum(row.seconds for row in rows) if started is None else started
        played += len(rows)
        won, undecided = won + _count(rows, WON), undecided + _count(rows, UNDECIDED)
        left = timedelta(seconds=round((now - started) / played * (to_play - played)))
        done, open_deals = len(earlier) + played, f", {undecided:,} undecided" if undecided else ""
        yield done, f"{done:,} of {len(earlier) + to_play:,}, {won:,} won{open_deals}, {left} left"


def _count(rows: list[Row], outcome: str) -> int:
    return sum(row.outcome == outcome for row in rows)
