"""Routes for graded deals and the daily deal."""

from contextlib import suppress
from datetime import date
from typing import Any, Literal

from fastapi import APIRouter
from pydantic import BaseModel
from starlette.concurrency import run_in_threadpool

from diplomat.coach.deals.daily import daily_deal, streaks
from diplomat.core.errors import DiplomatError
from diplomat.core.rules import DEFAULT_GAME, Rules, find_rules
from diplomat.server.coach_desk import DEALS, CoachDesk
from diplomat.server.dependencies import Games
from diplomat.server.states import Json, game_state
from diplomat.store.header import latest_header
from diplomat.store.library import Library

router = APIRouter()


class GradedDeal(BaseModel):
    grade: Literal["winnable", "easy", "medium", "hard"]
    game: str = DEFAULT_GAME
    house_rules: dict[str, Any] | None = None


@router.post("/graded-deal")
async def choose_deal(library: Games, desk: CoachDesk, wanted: GradedDeal) -> Json:
    """The number of a deal of this grade that the player has not had."""
    rules, shelf = find_rules(wanted.game, wanted.house_rules), desk.shelf
    played = await run_in_threadpool(_deals_played, library, rules)

    def restock(least: int) -> None:
        if len(shelf.ready(rules, wanted.grade, played)) < least:
            shelf.restock(rules)

    if not shelf.ready(rules, wanted.grade, played):
        await DEALS.run(lambda: restock(1))
    number = shelf.take(rules, wanted.grade, played)
    if number is None:
        raise DiplomatError("the solver found too few winnable deals in time: try again")
    DEALS.submit(lambda: restock(2))
    return {"deal": number}


def _deals_played(library: Library, rules: Rules) -> set[str]:
    with library.database.reading() as connection:
        rows = connection.execute("SELECT deal FROM games WHERE rules = ?", (rules.key,))
        return {number for (number,) in rows}


@router.post("/daily/{day}")
def open_daily(library: Games, day: date) -> Json:
    with library.database.writing() as connection:
        begun = latest_header(connection, "kind = 'daily' AND tag = ?", day.isoformat())
        if begun:
            return game_state(library.reopen(begun.id))
        return game_state(library.new_game(find_rules(), daily_deal(day), "daily", day.isoformat()))


@router.get("/daily/{today}")
def calendar(library: Games, today: date) -> Json:
    """The page gives the date, as the player's day may not be the server's."""
    won: dict[date, bool] = {}
    with library.database.reading() as connection:
        for tag, is_won in connection.execute(
            "SELECT tag, max(status = 'won') FROM games "
            "WHERE kind = 'daily' AND length > 0 GROUP BY tag"
        ):
            with suppress(ValueError):
                won[date.fromisoformat(tag or "")] = bool(is_won)
    streak, best = streaks([day for day in won if won[day]], today)
    days = {day.isoformat(): "won" if won[day] else "begun" for day in won}
    return {"days": days, "streak": streak, "best_streak": best}
