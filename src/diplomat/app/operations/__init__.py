"""Every operation, once. The server's routes, the worker's dispatch and the page's types follow.

An operation is a function of the application and of a request's fields, as keywords. It gives its
reply, or a future of it if the coach has to think. After a change, run `python -m tools.contract`.
"""

import inspect
from collections.abc import Callable
from typing import Any, Literal, NamedTuple

from diplomat.app.operations import (
    deals,
    exchange,
    family,
    help,
    history,
    lessons,
    play,
    progress,
    puzzles,
    reviews,
    settings,
    sharing,
)


class Operation(NamedTuple):
    function: Callable[..., Any]
    method: Literal["GET", "POST", "PATCH"]
    path: str
    """Over HTTP, a field is in the path, or else in the query of a GET or the body of a POST."""
    query: tuple[str, ...] = ()
    """Fields that are in the query though this is no GET."""
    body: str | None = None
    """A field that is the whole body."""

    @property
    def fields(self) -> list[inspect.Parameter]:
        return list(inspect.signature(self.function).parameters.values())[1:]

    def place_of(self, field: str) -> Literal["path", "query", "body"]:
        if f"{{{field}}}" in self.path:
            return "path"
        return "query" if self.method == "GET" or field in self.query else "body"


_GAME = "/api/games/{game_id}"
OPERATIONS = {
    "open": Operation(play.open_game, "POST", "/api/open"),
    "new_game": Operation(play.new_game, "POST", "/api/games"),
    "read_game": Operation(play.read_game, "GET", _GAME),
    "restart": Operation(play.restart, "POST", f"{_GAME}/restart"),
    "copy_game": Operation(play.copy_game, "POST", f"{_GAME}/copy"),
    "act": Operation(play.act, "POST", f"{_GAME}/actions", body="action"),
    "keep_time": Operation(play.keep_time, "POST", f"{_GAME}/clock"),
    "share": Operation(sharing.share, "POST", f"{_GAME}/share"),
    "list_games": Operation(family.list_games, "GET", "/api/rules"),
    "preview": Operation(family.preview, "POST", "/api/preview"),
    "health": Operation(settings.health, "GET", "/api/health"),
    "read_settings": Operation(settings.read_settings, "GET", "/api/settings"),
    "change_settings": Operation(
        settings.change_settings, "PATCH", "/api/settings", body="changes"
    ),
    "statistics": Operation(history.statistics, "GET", "/api/statistics"),
    "history": Operation(history.history, "GET", "/api/history"),
    "progress": Operation(progress.progress, "GET", "/api/progress"),
    "export_game": Operation(exchange.export_game, "GET", f"{_GAME}/export"),
    "export_backup": Operation(exchange.export_backup, "GET", "/api/export/backup"),
    "export_results": Operation(exchange.export_results, "GET", "/api/export/results"),
    "import_file": Operation(
        exchange.import_file, "POST", "/api/import", ("game", "house_rules"), "data"
    ),
    "coach_status": Operation(help.coach_status, "GET", "/api/coach"),
    "hint": Operation(help.hint, "POST", f"{_GAME}/hint"),
    "warnings": Operation(help.warnings, "POST", f"{_GAME}/warnings"),
    "analyse": Operation(help.analyse, "POST", f"{_GAME}/analyse"),
    "note_help": Operation(help.note_help, "POST", f"{_GAME}/helped"),
    "verdict": Operation(help.verdict, "POST", f"{_GAME}/verdict"),
    "solution": Operation(help.solution, "POST", f"{_GAME}/solution"),
    "last_winnable": Operation(help.last_winnable, "POST", f"{_GAME}/last-winnable"),
    "review": Operation(reviews.review, "POST", f"{_GAME}/review", ("first",)),
    "position_after": Operation(reviews.position_after, "GET", f"{_GAME}/positions/{{made}}"),
    "list_lessons": Operation(lessons.list_lessons, "GET", "/api/lessons"),
    "begin_lesson": Operation(lessons.begin_lesson, "POST", "/api/lessons/{name}"),
    "begin_retry": Operation(lessons.begin_retry, "POST", "/api/retry"),
    "mark_lesson": Operation(lessons.mark_lesson, "GET", f"{_GAME}/lesson"),
    "list_puzzles": Operation(puzzles.list_puzzles, "GET", "/api/puzzles"),
    "begin_puzzle": Operation(puzzles.begin_puzzle, "POST", "/api/puzzles/{choice}"),
    "mark_puzzle": Operation(puzzles.mark_puzzle, "POST", f"{_GAME}/puzzle"),
    "graded_deal": Operation(deals.graded_deal, "POST", "/api/graded-deal"),
    "open_daily": Operation(deals.open_daily, "POST", "/api/daily/{day}"),
    "calendar": Operation(deals.calendar, "GET", "/api/daily/{today}"),
}
