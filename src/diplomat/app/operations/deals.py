"""Graded deals and the daily deal."""

from concurrent.futures import Future
from datetime import date
from typing import Any, Literal, TypedDict

from diplomat.app.application import Application
from diplomat.app.errors import MalformedRequest
from diplomat.app.jobs import then
from diplomat.app.life import COUNTED
from diplomat.app.names import day_of
from diplomat.app.operations.listing import operation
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
    unaided: list[str]
    """The days that were won with no undo and no help."""
    streak: int
    best_streak: int


@operation("POST", "/api/graded-deal")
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


@operation("POST", "/api/daily/{day}")
def open_daily(app: Application, *, day: str) -> GameState:
    chosen = _date("day", day)
    number = daily_deal(chosen)
    with app.database.writing():
        same_cards = games.find(app.database, "last opened", deals=[number], kinds=COUNTED)
        if begun := next((saved for saved in same_cards if day_of(saved) == chosen), None):
            return game_state(app.library.reopen(begun.id))
        return game_state(app.library.new_game(find_rules(), number, "daily", chosen.isoformat()))


@operation("GET", "/api/daily/{today}")
def calendar(app: Application, *, today: str) -> Calendar:
    """The page gives the date, as the player's day may not be the server's."""
    candidates = games.find(app.database, "started", kinds=COUNTED, begun=True, dated=True)
    played = [(day, saved) for saved in candidates if (day := day_of(saved))]
    wins = [(day, saved) for day, saved in played if saved.status == "won"]
    won = {day for day, _ in wins}
    unaided = {day for day, saved in wins if not saved.used_undo and not saved.assisted}
    streak, best = streaks(won, _date("today", today))
    return {
        "days": {day.isoformat(): "won" if day in won else "begun" for day, _ in played},
        "unaided": sorted(day.isoformat() for day in unaided),
        "streak": streak,
        "best_streak": best,
    }


def _date(field: str, text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise MalformedRequest(field, "it must be a date, such as 2026-12-25") from None
