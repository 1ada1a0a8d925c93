"""Routes for what a player builds up: settings, statistics and history."""

from importlib.metadata import version
from typing import Annotated, Any

from fastapi import APIRouter, Query

from diplomat.core.facts import house_rule_words
from diplomat.core.rules import Rules, rules_from_key
from diplomat.server.dependencies import Games
from diplomat.server.states import Json
from diplomat.store.header import Header
from diplomat.store.history import history
from diplomat.store.settings import change_settings, read_settings
from diplomat.store.statistics import WHAT_IS_COUNTED, Tally, tallies

router = APIRouter()

_TALLIED = ("played", "won", "left", "in_progress", "streak", "best_streak", "time_ms")
_LISTED = (
    *("id", "deal", "kind", "tag", "status", "moves", "elapsed_ms", "used_undo", "assisted"),
    *("started_at", "played_at", "ended_at"),
)


@router.get("/health")
def health(library: Games) -> Json:
    notices = library.database.notices
    return {"app": "diplomat", "version": version("diplomat-solitaire"), "notices": notices}


@router.get("/settings")
def get_settings(library: Games) -> Json:
    return read_settings(library.database)


@router.patch("/settings")
def patch_settings(library: Games, changes: dict[str, Any]) -> Json:
    return change_settings(library.database, changes)


@router.get("/statistics")
def get_statistics(library: Games) -> Json:
    rows = [_names(rules) | _figures(tally) for rules, tally in tallies(library.database).items()]
    return {"rows": rows, "counts": WHAT_IS_COUNTED}


@router.get("/history")
def get_history(
    library: Games,
    key: str | None = None,
    game: str | None = None,
    kind: str | None = None,
    status: str | None = None,
    limit: Annotated[int, Query(ge=1, le=1000)] = 50,
    offset: Annotated[int, Query(ge=0, le=10**9)] = 0,
) -> Json:
    key = key and key.replace(" ", "+")  # a plus that was not escaped arrives as a space
    page = history(
        library.database, key=key, game=game, kind=kind, status=status, limit=limit, offset=offset
    )
    games = [_listing(header) | {"review": review} for header, review in page.games]
    return {"total": page.total, "games": games}


def _names(rules: Rules) -> Json:
    words = house_rule_words(rules)
    return {"key": rules.key, "game": rules.name, "title": rules.title, "house_rule_words": words}


def _figures(tally: Tally) -> Json:
    return {name: getattr(tally, name) for name in _TALLIED} | {
        "clean_won": len(tally.clean.lengths),
        "helped_won": len(tally.helped.lengths),
        "win_rate": tally.won / tally.played if tally.played else None,
        "clean": tally.clean.bests(),
        "helped": tally.helped.bests(),
    }


def _listing(header: Header) -> Json:
    fields = {name: getattr(header, name) for name in _LISTED}
    return fields | _names(rules_from_key(header.rules)) | {"address": f"/?id={header.id}"}
