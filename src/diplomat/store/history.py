"""The list of games, a page at a time or whole as CSV."""

import csv
import io
import json
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from diplomat.store.database import Database
from diplomat.store.header import COUNTED, Header, select_headers

_WORTH_LISTING = "(length > 0 OR kind = 'imported')"
_OF_GAME = "instr(rules || '+', ? || '+') = 1"


@dataclass(frozen=True)
class Page:
    total: int
    games: list[tuple[Header, dict[str, Any] | None]]
    """Each game, with its stored review if it has one."""


def history(
    database: Database,
    *,
    key: str | None = None,
    game: str | None = None,
    kind: str | None = None,
    status: str | None = None,
    limit: int = 50,
    offset: int = 0,
) -> Page:
    """The games that were played last come first. Those never begun are left out."""
    filters = {"rules = ?": key, _OF_GAME: game, "kind = ?": kind, "status = ?": status}
    chosen = {condition: value for condition, value in filters.items() if value}
    where, values = " AND ".join([_WORTH_LISTING, *chosen]), list(chosen.values())
    with database.reading() as connection:
        total = connection.execute(f"SELECT count(*) FROM games WHERE {where}", values).fetchone()
        clauses = f"WHERE {where} ORDER BY played_at DESC, number DESC LIMIT ? OFFSET ?"
        headers = select_headers(connection, clauses, *values, limit, offset)
        return Page(total[0], [(header, review_of(database, header)) for header in headers])


def review_of(database: Database, header: Header) -> dict[str, Any] | None:
    with database.reading() as connection:
        query = "SELECT summary FROM reviews WHERE game = ?"
        row = connection.execute(query, (header.number,)).fetchone()
    return json.loads(row[0]) if row else None


def games_in_progress(database: Database) -> dict[str, tuple[str, int]]:
    """For each game's name, the id and move count of its latest unfinished game."""
    with database.reading() as connection:
        rows = connection.execute(
            "SELECT rules, id, cursor, max(recency) AS latest FROM games "
            f"WHERE {COUNTED} AND status = 'playing' AND length > 0 GROUP BY rules ORDER BY latest"
        )
        return {key.partition("+")[0]: (game_id, moves) for key, game_id, moves, _ in rows}


RESULT_COLUMNS = (
    *("id", "started", "ended", "game", "house_rules", "deal", "kind", "tag"),
    *("status", "moves", "seconds", "used_undo", "assisted"),
)


def results_csv(database: Database) -> str:
    """One row a game, the oldest first."""
    with database.reading() as connection:
        headers = select_headers(connection, f"WHERE {_WORTH_LISTING} ORDER BY started_at, number")
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(RESULT_COLUMNS)
    writer.writerows(map(_result_row, headers))
    return text.getvalue()


def _result_row(header: Header) -> tuple[object, ...]:
    game, *house_rules = header.rules.split("+")
    # A spreadsheet would round a deal number of twenty digits, or an id like 12e4, but not `#12`.
    return (
        *(f"#{header.id}", _timestamp(header.started_at), _timestamp(header.ended_at)),
        *(game, " ".join(house_rules), f"#{header.deal}" if header.deal else ""),
        *(header.kind, _never_a_formula(header.tag or ""), header.status, header.moves),
        round(header.elapsed_ms / 1000),
        *("yes" if flag else "no" for flag in (header.used_undo, header.assisted)),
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
