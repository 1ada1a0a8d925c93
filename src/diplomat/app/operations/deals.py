"""Graded deals and the daily deal."""

from concurrent.futures import Future
from contextlib import suppress
from datetime import date
from typing import Any, Literal, TypedDict

from diplomat.app.application import Application
from diplomat.app.errors import MalformedRequest
from diplomat.app.jobs import then
from diplomat.app.replies import GameState
from diplomat.app.states import game_state
from diplomat.coach.deals.daily import daily_deal, streaks
from diplomat.core.errors import DiplomatError
from diplomat.core.rules import DEFAULT_GAME, find_rules
from diplomat.store import games


class GradedDeal(TypedDict):
    deal: str


class Calendar(TypedDict):
    days: dict[str, Literal["won", "begun"]]
    streak: int
    best_streak: int


def graded_deal(
    app: Application,
    *,
    grade: Literal["winnable", "easy", "medium", "hard"],
    game: str = DEFAULT_GAME,
    house_rules: dict[str, Any] | None = None,
) -> Future[GradedDeal]:
    """The number of a deal of this grade that the player has not had."""

    def reply(number: str | None) -> GradedDeal:
        if number is None:
            raise DiplomatError("the solver found too few winnable deals in time: try again")
        return {"deal": number}

    rules = find_rules(game, house_rules)
    played = games.deal_numbers(app.database, rules=rules.key)
    return then(app.coach.graded_deal(rules, grade, played), reply)


def open_daily(app: Application, *, day: str) -> GameState:
    chosen = _date("day", day)
    with app.database.writing():
        if begun := games.latest(app.database, kinds=["daily"], tag=chosen.isoformat()):
            return game_state(app.library.reopen(begun.id))
        return game_state(
            app.library.new_game(find_rules(), daily_deal(chosen), "daily", chosen.isoformat())
        )


def calendar(app: Application, *, today: str) -> Calendar:
    """The page gives the date, as the player's day may not be the server's."""
    won: dict[date, bool] = {}
    for saved in games.find(app.database, "started", kinds=["daily"], begun=True):
        with suppress(ValueError):
            day = date.fromisoformat(saved.tag or "")
            won[day] = won.get(day, False) or saved.status == "won"
    streak, best = streaks([day for day in won if won[day]], _date("today", today))
    return {
        "days": {day.isoformat(): "won" if won[day] else "begun" for day in won},
        "streak": streak,
        "best_streak": best,
    }


def _date(field: str, text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise MalformedRequest(field, "it must be a date, such as 2026-12-25") from None
