"""The statistics and the list of games, starting the one afresh and deleting from the other."""

from dataclasses import replace
from statistics import fmean
from typing import TypedDict

from diplomat.app import names
from diplomat.app.application import Application
from diplomat.app.errors import check_range
from diplomat.app.lines import other_lines, result_line
from diplomat.app.operations.listing import GAME, operation
from diplomat.app.replies import Nothing
from diplomat.app.statistics import Bests, Tally, tallies
from diplomat.core import facts
from diplomat.core.messages import Message
from diplomat.core.rules import Rules, rules_from_key
from diplomat.store import contents, fresh_starts, games
from diplomat.store.contents import Contents
from diplomat.store.fresh_starts import FreshStart
from diplomat.store.games import Filters, Kind, SavedGame, Status

LONGEST_PAGE = 1000
MOST_POINTS = 60
_GRADES = ("gentle", "easy", "medium", "hard", "winnable", "")


class GradeRow(TypedDict):
    grade: str | None
    played: int
    won: int


class CardsUp(TypedDict):
    cards: int
    average: float
    best: int
    games_a_point: int
    points: list[float]
    """Oldest first. Each is the average of `games_a_point` games, or of fewer at the start."""
    first_at: int
    last_at: int


class StatisticsRow(TypedDict):
    key: str
    title: Message
    played: int
    won: int
    left: int
    in_progress: int
    streak: int
    best_streak: int
    time_ms: int
    clean_won: int
    helped_won: int
    win_rate: float | None
    clean: Bests
    helped: Bests
    by_grade: list[GradeRow]
    cards_up: CardsUp | None


class StartedAfresh(TypedDict):
    id: str
    key: str | None
    title: Message | None
    at: int


class Statistics(TypedDict):
    rows: list[StatisticsRow]
    fresh_starts: list[StartedAfresh]
    """Those in force, the latest first."""
    deleted: int


class PastGame(TypedDict):
    id: str
    key: str
    title: Message
    deal: str | None
    kind: Kind
    label: Message | None
    status: Status
    deleted: bool
    moves: int
    cards_up: int
    elapsed_ms: int
    used_undo: bool
    second_try: bool
    assisted: bool
    marks_known: bool
    started_at: int
    played_at: int
    ended_at: int | None
    line: str
    """The id under which to review or export it: of the win, if it was won."""
    other_lines: int


class History(TypedDict):
    total: int
    games: list[PastGame]


@operation("GET", "/api/statistics")
def statistics(app: Application) -> Statistics:
    with app.database.reading():
        rows = [_row(rules, tally) for rules, tally in tallies(app.database).items()]
        titles = {row["key"]: row["title"] for row in rows}
        return {
            "rows": rows,
            "fresh_starts": [
                {"id": x.id, "key": x.rules, "title": titles.get(x.rules or ""), "at": x.at}
                for x in fresh_starts.in_force(app.database)
                if x.rules is None or x.rules in titles
            ],
            "deleted": games.count(app.database, deleted=True, listed=True),
        }


@operation("POST", "/api/statistics/afresh")
def start_afresh(app: Application, *, key: str | None = None) -> Nothing:
    """Count only the games that end from now on, of these rules or of all. The history stays."""
    rules = rules_from_key(key).key if key else None
    fresh_starts.save(app.database, FreshStart(rules, games.now_ms()))
    return {}


@operation("POST", "/api/statistics/as-before")
def undo_fresh_start(app: Application, *, id: str) -> Nothing:
    with app.database.writing():
        for start in fresh_starts.in_force(app.database):
            if start.id == id:
                fresh_starts.save(app.database, replace(start, undone=True))
    return {}


@operation("POST", f"{GAME}/delete")
def delete_game(app: Application, *, game_id: str, deleted: bool = True) -> Nothing:
    """Take it out of the history and the statistics, or bring it back."""
    app.library.set_deleted(game_id, deleted)
    return {}


@operation("GET", "/api/history")
def history(
    app: Application,
    *,
    key: str | None = None,
    game: str | None = None,
    kind: str | None = None,
    status: str | None = None,
    limit: int = 50,
    offset: int = 0,
) -> History:
    """The games that were played last come first. `status` may also be `deleted`."""
    check_range("limit", limit, 1, LONGEST_PAGE)
    check_range("offset", offset, 0, 10**9)
    filters = Filters(listed=True, deleted=status == "deleted")
    if key:
        filters["rules"] = key.replace(" ", "+")  # a plus that was not escaped arrives as a space
    if game:
        filters["game"] = game
    if kind:
        filters["kinds"] = [kind]
    if status and status != "deleted":
        filters["statuses"] = [status]
    with app.database.reading():
        page = games.find(app.database, "last played", limit, offset, **filters)
        listed = [_past_game(saved, contents.load(app.database, saved)) for saved in page]
        return {"total": games.count(app.database, **filters), "games": listed}


def _row(rules: Rules, tally: Tally) -> StatisticsRow:
    return {
        "key": rules.key,
        "title": facts.title(rules),
        "played": tally.played,
        "won": tally.won,
        "left": tally.left,
        "in_progress": tally.in_progress,
        "streak": tally.streak,
        "best_streak": tally.best_streak,
        "time_ms": tally.time_ms,
        "clean_won": len(tally.clean.lengths),
        "helped_won": len(tally.helped.lengths),
        "win_rate": tally.won / tally.played if tally.played else None,
        "clean": tally.clean.bests(),
        "helped": tally.helped.bests(),
        "by_grade": [
            {"grade": grade or None, "played": len(results), "won": sum(results)}
            for grade in _GRADES
            if (results := tally.by_grade.get(grade))
        ],
        "cards_up": _cards_up(rules, tally) if tally.played else None,
    }


def _cards_up(rules: Rules, tally: Tally) -> CardsUp:
    times, counts = zip(*tally.cards_up, strict=True)
    stride = -(-len(counts) // MOST_POINTS)
    ends = reversed(range(len(counts), 0, -stride))
    return {
        "cards": sum(map(len, rules.foundation_cards)),
        "average": fmean(counts),
        "best": max(counts),
        "games_a_point": stride,
        "points": [round(fmean(counts[max(end - stride, 0) : end]), 1) for end in ends],
        "first_at": times[0],
        "last_at": times[-1],
    }


def _past_game(saved: SavedGame, held: Contents) -> PastGame:
    line = result_line(saved, held)
    return {
        "id": saved.id,
        "key": saved.rules,
        "title": facts.title(rules_from_key(saved.rules)),
        "deal": saved.deal,
        "kind": saved.kind,
        "label": names.label(saved),
        "status": saved.status,
        "deleted": saved.deleted,
        "moves": saved.moves or (line.length if line else 0),
        "cards_up": saved.cards_up,
        "elapsed_ms": saved.elapsed_ms,
        "used_undo": saved.used_undo,
        "second_try": saved.second_try,
        "assisted": saved.assisted,
        "marks_known": saved.marks_known,
        "started_at": saved.started_at,
        "played_at": saved.played_at,
        "ended_at": saved.ended_at,
        "line": line.id if line and not line.on_table else saved.id,
        "other_lines": len(other_lines(saved, held)),
    }
