"""A player's latest tries, won and lost, with what their reviews found."""

from collections import Counter
from typing import NamedTuple

from diplomat.app.application import Application
from diplomat.app.life import COUNTED
from diplomat.app.lines import PlayedLine
from diplomat.app.statistics import counted_games
from diplomat.coach.review.summary import Summary, read_summary
from diplomat.store import games
from diplomat.store.errors import UnreadableGame
from diplomat.store.games import Filters, SavedGame

LATEST_GAMES = 100
RECENT = 10


class Try(NamedTuple):
    """A line that has ended. One that failed stays a try when its game goes on from elsewhere."""

    game: SavedGame
    line: PlayedLine
    summary: Summary | None


def latest_tries(app: Application, counted: list[SavedGame], key: str = "") -> list[Try]:
    """Oldest first: those of the latest of the `counted` games, and of any in progress."""
    filters = Filters(kinds=COUNTED, statuses=["playing"], begun=True)
    if key:
        filters["rules"] = key
    tries = []
    for game in [*counted[-LATEST_GAMES:], *games.find(app.database, "ended", RECENT, **filters)]:
        try:
            lines = app.library.lines(game.id)
        except UnreadableGame:
            continue
        tries += [
            Try(game, line, read_summary(line.review, line.length))
            for line in lines
            if line.ending != "open"
            or (not line.on_table and line.review is not None)
            or (line.on_table and game.status == "left")
        ]
    return sorted(tries, key=lambda found: found.line.at)


def habit_costs(app: Application) -> Counter[str]:
    """The points that each habit has cost in the recent tries that have been reviewed."""
    tries = latest_tries(app, counted_games(app.database)[-2 * RECENT :])
    summaries = [found.summary for found in tries if found.summary][-RECENT:]
    return sum((Counter(summary["habits"]) for summary in summaries), Counter())
