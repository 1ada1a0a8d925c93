"""Choosing puzzles. Only jobs read their file, since the site fetches it when it is needed."""

from concurrent.futures import Future
from datetime import date
from functools import partial

from diplomat.app.application import Application
from diplomat.app.jobs import then
from diplomat.app.operations.lessons import begin
from diplomat.app.operations.listing import operation
from diplomat.app.replies import GameState
from diplomat.app.reviewed import habit_costs
from diplomat.coach.lessons.exercise import Row
from diplomat.coach.puzzles import choosing
from diplomat.coach.puzzles.choosing import Player, Try
from diplomat.coach.puzzles.listing import PuzzleListing, listing
from diplomat.core.errors import InvalidInput, quoted
from diplomat.core.messages import message
from diplomat.store import attempts, games
from diplomat.store.attempts import Attempt

POINTS_A_MISS = 10
"""A missed puzzle weighs as much as this many points lost in games."""


@operation("GET", "/api/puzzles")
def list_puzzles(app: Application, *, today: str | None = None) -> Future[PuzzleListing]:
    return app.coach.think(app.coach.executors.hints, partial(listing, _player(app, today)))


@operation("POST", "/api/puzzles/{choice}")
def begin_puzzle(app: Application, *, choice: str, today: str | None = None) -> Future[GameState]:
    """`choice` is a number, `like-NUMBER`, a theme, a level, `daily`, `mine` or `any`."""

    def begin_chosen(row: Row) -> GameState:
        return begin(app, row.exercise.start, Attempt("puzzle", row.name), row.aim == "win")

    work = partial(choosing.choose, choice, _player(app, today))
    return then(app.coach.think(app.coach.executors.hints, work), begin_chosen)


def _player(app: Application, today: str | None) -> Player:
    """The page gives the date, as the player's day may not be the server's."""
    mistakes = {habit: points / POINTS_A_MISS for habit, points in habit_costs(app).items()}
    tried = attempts.find(app.database, "puzzle")
    tries = [Try(each.subject, each.outcome, each.at, each.habit) for each in tried]
    return Player(tries, mistakes, games.now_ms(), _day(today))


def _day(text: str | None) -> date:
    try:
        return date.today() if text is None else date.fromisoformat(text)
    except ValueError:
        raise InvalidInput(message("puzzle-bad-day", text=quoted(text))) from None
