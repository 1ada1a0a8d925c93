"""The route for progress: the win rate, and each usual mistake, over a player's games."""

import json
from statistics import fmean
from typing import NamedTuple

from fastapi import APIRouter

from diplomat.coach.review.mistakes import MISTAKE_TITLES
from diplomat.server.dependencies import Games
from diplomat.server.states import Json
from diplomat.store.header import COUNTED

WINDOW = 10
"""Each point is the average of at least this many games, once there are so many."""
MOST_POINTS = 60
LATEST_TO_REVIEW = 20
_MOST_MISTAKES = 20_000

router = APIRouter()


class Finished(NamedTuple):
    id: str
    won: int
    ended_at: int
    summary: str | None


@router.get("/progress")
def progress(library: Games, key: str = "") -> Json:
    with library.database.reading() as connection:
        rows = connection.execute(
            "SELECT id, status = 'won', ended_at, summary FROM games "
            "LEFT JOIN reviews ON reviews.game = games.number "
            "AND json_extract(summary, '$.moves') = cursor "  # else the game has gone on since
            f"WHERE {COUNTED} AND status != 'playing' AND ? IN ('', rules) "
            "ORDER BY ended_at, recency",
            (key,),
        )
        games = list(map(Finished._make, rows))
    reviewed = [(game.ended_at, _counts(game.summary)) for game in games if game.summary]
    return {
        "games": len(games),
        "reviewed": len(reviewed),
        "unreviewed": [game.id for game in games[-LATEST_TO_REVIEW:] if not game.summary],
        "win_rate": _averages([(game.ended_at, game.won) for game in games]),
        "mistakes": [
            {"id": name, "title": title}
            | _averages([(when, counts.get(name, 0)) for when, counts in reviewed])
            for name, title in MISTAKE_TITLES.items()
        ],
    }


def _counts(summary: str) -> dict[str, int]:
    """A stored review may come from a backup, so nothing about its shape is taken for granted."""
    counts = json.loads(summary).get("mistakes")
    pairs = counts.items() if isinstance(counts, dict) else ()
    return {name: n for name, n in pairs if type(n) is int and 0 <= n <= _MOST_MISTAKES}


def _averages(dated: list[tuple[int, int]]) -> Json:
    stride = -(-len(dated) // MOST_POINTS) or 1
    window = max(WINDOW, stride)
    points = [
        {
            "game": end,
            "at": dated[end - 1][0],
            "value": round(fmean(value for _, value in dated[max(end - window, 0) : end]), 3),
        }
        for end in reversed(range(len(dated), 0, -stride))
    ]
    return {"window": window, "points": points}
