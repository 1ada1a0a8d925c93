"""Progress: the win rate, accuracy and each usual mistake, over a player's games."""

from statistics import fmean
from typing import Any, TypedDict

from diplomat.app.application import Application
from diplomat.app.life import COUNTED
from diplomat.app.operations.listing import operation
from diplomat.coach.review.mistakes import MISTAKE_TITLES
from diplomat.store import contents, games
from diplomat.store.games import Filters, SavedGame

WINDOW = 10
"""Each point is the average of at least this many games, once there are so many."""
MOST_POINTS = 60
LATEST_TO_REVIEW = 20
_MOST_MISTAKES = 20_000


class Point(TypedDict):
    game: int
    at: int
    value: float


class Series(TypedDict):
    window: int
    points: list[Point]


class MistakeSeries(Series):
    id: str
    title: str


class Progress(TypedDict):
    games: int
    reviewed: int
    unreviewed: list[str]
    win_rate: Series
    accuracy: Series
    mistakes: list[MistakeSeries]


@operation("GET", "/api/progress")
def progress(app: Application, *, key: str = "") -> Progress:
    filters = Filters(kinds=COUNTED, statuses=["won", "left"])
    if key:
        filters["rules"] = key
    with app.database.reading():
        finished = games.find(app.database, "ended", **filters)
        filters["reviewed"] = True
        with_review = games.find(app.database, "ended", **filters)
        summaries = [
            (saved, contents.load(app.database, saved).summary or {}) for saved in with_review
        ]
    # A review of another length is from before the game went on.
    current = [(saved, kept) for saved, kept in summaries if kept.get("moves") == saved.cursor]
    reviewed = [(saved, mistake_counts(kept)) for saved, kept in current]
    done = {saved.id for saved, _ in reviewed}
    return {
        "games": len(finished),
        "reviewed": len(reviewed),
        "unreviewed": [saved.id for saved in finished[-LATEST_TO_REVIEW:] if saved.id not in done],
        "win_rate": _averages([(saved, saved.status == "won") for saved in finished]),
        "accuracy": _averages(
            [
                (saved, kept["accuracy"])
                for saved, kept in current
                if _is_accuracy(kept.get("accuracy"))
            ]
        ),
        "mistakes": [
            {
                "id": name,
                "title": title,
                **_averages([(saved, counts.get(name, 0)) for saved, counts in reviewed]),
            }
            for name, title in MISTAKE_TITLES.items()
        ],
    }


def _is_accuracy(value: object) -> bool:
    return type(value) is int and 0 <= value <= 100


def mistake_counts(summary: dict[str, Any]) -> dict[str, int]:
    counts = summary.get("mistakes")
    pairs = counts.items() if isinstance(counts, dict) else ()
    return {name: n for name, n in pairs if type(n) is int and 0 <= n <= _MOST_MISTAKES}


def _averages(values: list[tuple[SavedGame, int]]) -> Series:
    stride = -(-len(values) // MOST_POINTS) or 1
    window = max(WINDOW, stride)
    points: list[Point] = [
        {
            "game": end,
            "at": values[end - 1][0].ended_at or 0,
            "value": round(fmean(value for _, value in values[max(end - window, 0) : end]), 3),
        }
        for end in reversed(range(len(values), 0, -stride))
    ]
    return {"window": window, "points": points}
