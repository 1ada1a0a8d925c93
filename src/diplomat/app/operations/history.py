"""The statistics, and the list of games."""

from typing import Any, TypedDict

from diplomat.app.application import Application
from diplomat.app.errors import check_range
from diplomat.app.names import label
from diplomat.app.operations.listing import operation
from diplomat.app.statistics import WHAT_IS_COUNTED, Bests, Tally, tallies
from diplomat.core.facts import house_rule_words
from diplomat.core.rules import Rules, rules_from_key
from diplomat.store import contents, games
from diplomat.store.games import Filters, Kind, SavedGame, Status

LONGEST_PAGE = 1000


class RulesNames(TypedDict):
    key: str
    game: str
    title: str
    house_rule_words: list[str]


class StatisticsRow(RulesNames):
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


class Statistics(TypedDict):
    rows: list[StatisticsRow]
    counts: dict[str, str]
    """What each figure counts."""


class PastGame(RulesNames):
    id: str
    deal: str | None
    kind: Kind
    tag: str | None
    status: Status
    moves: int
    elapsed_ms: int
    used_undo: bool
    assisted: bool
    marks_known: bool
    label: str
    started_at: int
    played_at: int
    ended_at: int | None
    address: str
    review: dict[str, Any] | None


class History(TypedDict):
    total: int
    games: list[PastGame]


@operation("GET", "/api/statistics")
def statistics(app: Application) -> Statistics:
    rows = [_row(rules, tally) for rules, tally in tallies(app.database).items()]
    return {"rows": rows, "counts": WHAT_IS_COUNTED}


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
    """The games that were played last come first. Those never begun are left out."""
    check_range("limit", limit, 1, LONGEST_PAGE)
    check_range("offset", offset, 0, 10**9)
    filters = Filters(listed=True)
    if key:
        filters["rules"] = key.replace(" ", "+")  # a plus that was not escaped arrives as a space
    if game:
        filters["game"] = game
    if kind:
        filters["kinds"] = [kind]
    if status:
        filters["statuses"] = [status]
    with app.database.reading():
        page = games.find(app.database, "last played", limit, offset, **filters)
        listed = [_past_game(saved, contents.load(app.database, saved).summary) for saved in page]
        return {"total": games.count(app.database, **filters), "games": listed}


def _names(rules: Rules) -> RulesNames:
    words = house_rule_words(rules)
    return {"key": rules.key, "game": rules.name, "title": rules.title, "house_rule_words": words}


def _row(rules: Rules, tally: Tally) -> StatisticsRow:
    return {
        **_names(rules),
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
    }


def _past_game(saved: SavedGame, review: dict[str, Any] | None) -> PastGame:
    return {
        **_names(rules_from_key(saved.rules)),
        "id": saved.id,
        "deal": saved.deal,
        "kind": saved.kind,
        "tag": saved.tag,
        "status": saved.status,
        "moves": saved.moves,
        "elapsed_ms": saved.elapsed_ms,
        "used_undo": saved.used_undo,
        "assisted": saved.assisted,
        "marks_known": saved.marks_known,
        "label": label(saved),
        "started_at": saved.started_at,
        "played_at": saved.played_at,
        "ended_at": saved.ended_at,
        "address": f"/?id={saved.id}",
        "review": review,
    }
