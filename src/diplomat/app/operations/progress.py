"""Progress: what to work on next, how well the player plays, and the trends behind both."""

from collections import Counter
from statistics import fmean
from typing import Literal, TypedDict

from diplomat.app.application import Application
from diplomat.app.operations.listing import operation
from diplomat.app.reviewed import RECENT, Try, latest_tries
from diplomat.app.statistics import counted_games
from diplomat.coach.review.accuracy import Level, level
from diplomat.coach.review.summary import Summary
from diplomat.core.habits import HABITS
from diplomat.core.mistakes import MISTAKES
from diplomat.core.rules import find_rules

MOST_POINTS = 60
LATEST_TO_REVIEW = 20
LEAST_MOVES = 40
"""A try that was given up sooner says too little about accuracy."""
READY_FOR_ENDINGS = 50
"""Below this accuracy a player meets endings that only the solver could win."""


class Point(TypedDict):
    game: int
    at: int
    value: float


class Series(TypedDict):
    window: int
    """Each point is the average of this many games, once there are so many."""
    points: list[Point]


class NamedSeries(Series):
    id: str


class Advice(TypedDict):
    kind: Literal["habit", "mistake"]
    id: str
    amount: float
    """Points lost in a game, or times in a game."""
    games: int


class Progress(TypedDict):
    games: int
    reviewed: int
    unreviewed: list[str]
    advice: Advice | None
    level: Level | None
    win_rate: Series
    accuracy: Series
    habits: list[NamedSeries]
    mistakes: list[NamedSeries]


@operation("GET", "/api/progress")
def progress(app: Application, *, key: str = "") -> Progress:
    with app.database.reading():
        finished = counted_games(app.database, key or None)
        tries = latest_tries(app, finished, key)
    reviewed = [(found, found.summary) for found in tries if found.summary]
    # Undo, help and known cards all raise accuracy, so such tries are left out of it.
    unaided = [
        (found, accuracy)
        for found, summary in reviewed
        if (accuracy := summary["accuracy"]) is not None
        and not summary["aids"]
        and summary["moves"] >= LEAST_MOVES
    ]
    usual = [accuracy for found, accuracy in unaided if found.game.rules == find_rules().key]

    def trend(tally: Literal["habits", "mistakes"], name: str) -> NamedSeries:
        values = [(found.line.at, summary[tally].get(name, 0)) for found, summary in reviewed]
        return {"id": name, **_averages(values)}

    return {
        "games": len(finished),
        "reviewed": len(reviewed),
        "unreviewed": _to_review(tries),
        "advice": _advice([summary for _, summary in reviewed[-RECENT:]]),
        "level": level(usual[-RECENT:]),
        "win_rate": _averages([(game.ended_at or 0, game.status == "won") for game in finished]),
        "accuracy": _averages([(found.line.at, accuracy) for found, accuracy in unaided]),
        "habits": [trend("habits", habit) for habit in HABITS],
        "mistakes": [trend("mistakes", mistake) for mistake in MISTAKES],
    }


def _to_review(tries: list[Try]) -> list[str]:
    """The latest first, and then any whose review an earlier release made."""
    return [
        found.line.id
        for age, found in enumerate(reversed(tries))
        if not found.summary and (age < LATEST_TO_REVIEW or found.line.review is not None)
    ]


def _advice(summaries: list[Summary]) -> Advice | None:
    costs = sum((Counter(summary["habits"]) for summary in summaries), Counter[str]())
    times = sum((Counter(summary["mistakes"]) for summary in summaries), Counter[str]())
    accuracies = [summary["accuracy"] for summary in summaries if summary["accuracy"] is not None]
    if len(costs) > 1 and accuracies and fmean(accuracies) < READY_FOR_ENDINGS:
        del costs["ending"]
    if not (costs or times):
        return None
    [(name, total)] = (costs or times).most_common(1)
    amount, games = round(total / len(summaries), 1), len(summaries)
    return {"kind": "habit" if costs else "mistake", "id": name, "amount": amount, "games": games}


def _averages(values: list[tuple[int, int]]) -> Series:
    """Of times and values, in order."""
    stride = -(-len(values) // MOST_POINTS) or 1
    window = max(RECENT, stride)
    points: list[Point] = [
        {
            "game": end,
            "at": values[end - 1][0],
            "value": round(fmean(value for _, value in values[max(end - window, 0) : end]), 3),
        }
        for end in reversed(range(len(values), 0, -stride))
    ]
    return {"window": window, "points": points}
