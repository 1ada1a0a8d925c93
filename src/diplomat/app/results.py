"""The results as CSV."""

import csv
import io
from datetime import UTC, datetime

from diplomat.store import games
from diplomat.store.database import Database
from diplomat.store.games import SavedGame

RESULT_COLUMNS = (
    *("id", "started", "ended", "game", "house_rules", "deal", "kind", "tag"),
    *("status", "moves", "seconds", "used_undo", "assisted", "second_try"),
)


def results_csv(database: Database) -> str:
    """One row a game, the oldest first."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(RESULT_COLUMNS)
    writer.writerows(map(_result_row, games.find(database, "started", listed=True)))
    return text.getvalue()


def _result_row(saved: SavedGame) -> tuple[object, ...]:
    game, *house_rules = saved.rules.split("+")
    marks = (
        "yes" if flag else "no" for flag in (saved.used_undo, saved.assisted, saved.second_try)
    )
    conduct = (round(saved.elapsed_ms / 1000), *marks)
    # A spreadsheet would round a deal number of twenty digits, or an id like 12e4, but not `#12`.
    return (
        *(f"#{saved.id}", _timestamp(saved.started_at), _timestamp(saved.ended_at)),
        *(game, " ".join(house_rules), f"#{saved.deal}" if saved.deal else ""),
        *(
            saved.kind,
            _never_a_formula(saved.tag or saved.day or saved.grade or ""),
            saved.status,
            saved.moves,
        ),
        *(conduct if saved.marks_known else ("", "", "", "")),
    )


def _timestamp(milliseconds: int | None) -> str:
    if milliseconds is None:
        return ""
    return f"{datetime.fromtimestamp(milliseconds // 1000, UTC):%Y-%m-%dT%H:%M:%SZ}"


def _never_a_formula(text: str) -> str:
    # Where the list separator is a semicolon, a spreadsheet starts a new cell at each one.
    cells = text.split(";")
    return ";".join(
        f"'{cell}" if cell.lstrip(' "')[:1] in tuple("=+-@") else cell for cell in cells
    )
