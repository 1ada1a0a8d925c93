"""Graded deals and the daily deals."""

from concurrent.futures import Future
from datetime import date
from functools import partial
from typing import Any, Literal, TypeAlias, TypedDict

from diplomat.app.application import Application
from diplomat.app.errors import MalformedRequest
from diplomat.app.jobs import then
from diplomat.app.life import COUNTED
from diplomat.app.names import day_of
from diplomat.app.operations.listing import GAME, operation
from diplomat.app.replies import GameState
from diplomat.app.states import game_state
from diplomat.app.statistics import recent_results
from diplomat.coach.deals.catalogue import Grade, choose_listed, grades_of
from diplomat.coach.deals.daily import daily_deal, gentle_daily_deal, streaks
from diplomat.coach.deals.progression import grade_to_offer
from diplomat.coach.deals.unlisted import grade_on_the_spot
from diplomat.core.errors import DiplomatError
from diplomat.core.messages import message
from diplomat.core.rules import DEFAULT_GAME, find_rules, rules_from_key
from diplomat.store import games, settings

Choice: TypeAlias = Literal["gentle", "easy", "medium", "hard", "winnable", "random"]
SETTING = "grade"


class GradedDeal(TypedDict):
    deal: str


class Grades(TypedDict):
    listed: list[Grade]
    """None under house rules, whose deals `graded_deal` has to find."""
    chosen: str
    """What `next_deal` would give."""
    offered: Grade | None
    is_harder: bool


class Calendar(TypedDict):
    days: dict[str, Literal["won", "begun"]]
    unaided: list[str]
    """The days that were won with no undo and no help."""
    streak: int
    best_streak: int
    prefers_gentle: bool


@operation("POST", "/api/next-deal")
def next_deal(
    app: Application,
    *,
    choice: Choice | None = None,
    game: str = DEFAULT_GAME,
    house_rules: dict[str, Any] | None = None,
    instead_of: str | None = None,
) -> GameState:
    """A game of this choice, which is remembered, or of the last. With no list it is random."""
    rules = find_rules(game, house_rules)
    with app.database.writing():
        grade = choice or _chosen(app)
        settings.change_settings(app.database, {SETTING: grade})
        grade = _nearest(grade, grades_of(rules))
        number = choose_listed(rules, grade, games.deal_numbers(app.database, rules=rules.key))
        if number is None:
            return game_state(app.library.new_game(rules, instead_of=instead_of))
        dealt = app.library.new_game(rules, number, "graded", instead_of=instead_of, grade=grade)
        return game_state(dealt)


def _chosen(app: Application) -> str:
    """Until a player chooses, deals are gentle, unless they have won a game of another kind."""
    if chosen := settings.read_settings(app.database).get(SETTING):
        return str(chosen)
    win = games.latest(app.database, kinds=COUNTED, statuses=["won"])
    return "random" if win and win.grade != "gentle" else "gentle"


def _nearest(choice: str, listed: list[Grade]) -> str:
    return "easy" if choice == "gentle" and choice not in listed else choice


@operation("GET", f"{GAME}/grades")
def grades(app: Application, *, game_id: str, is_lost: bool = False) -> Grades:
    """With `is_lost`, the game counts as a loss though the player has not yet left it."""
    saved = app.library.saved(game_id)
    listed = grades_of(rules_from_key(saved.rules))
    results: list[tuple[str | None, bool]] = [*recent_results(app.database, saved.rules)]
    if is_lost and saved.status == "playing" and saved.kind in COUNTED:
        results.insert(0, (saved.grade, False))
    chosen = _nearest(_chosen(app), listed) if listed else "random"
    # The offer is about the game on the table, and is needless once it has been taken.
    offered = grade_to_offer(results, listed) if results and results[0][0] == saved.grade else None
    offered = None if offered == chosen else offered
    is_harder = bool(offered and results[0][1])
    return {"listed": listed, "chosen": chosen, "offered": offered, "is_harder": is_harder}


@operation("POST", "/api/graded-deal")
def graded_deal(
    app: Application,
    *,
    grade: Literal["winnable", "easy", "medium", "hard"],
    game: str = DEFAULT_GAME,
    house_rules: dict[str, Any] | None = None,
) -> Future[GradedDeal]:
    """The number of a deal that is graded on the spot, for rules that have no lists."""

    def reply(number: str | None) -> GradedDeal:
        if number is None:
            raise DiplomatError(message("deals-too-few"))
        return {"deal": number}

    work = partial(grade_on_the_spot, find_rules(game, house_rules), grade)
    return then(app.coach.think(app.coach.executors.deals, work), reply)


@operation("POST", "/api/daily/{day}")
def open_daily(app: Application, *, day: str, gentle: bool = False) -> GameState:
    chosen = _date("day", day)
    number = gentle_daily_deal(chosen) if gentle else daily_deal(chosen)
    with app.database.writing():
        same_cards = games.find(app.database, "last opened", deals=[number], kinds=COUNTED)
        if begun := next((saved for saved in same_cards if day_of(saved) == chosen), None):
            return game_state(app.library.resume_game(begun.id))
        grade = "gentle" if gentle else None
        return game_state(
            app.library.new_game(find_rules(), number, "daily", grade=grade, day=chosen.isoformat())
        )


@operation("GET", "/api/daily/{today}")
def calendar(app: Application, *, today: str) -> Calendar:
    """Either of a day's deals counts. The page gives the date, which may not be the server's."""
    candidates = games.find(app.database, "started", kinds=COUNTED, begun=True, dated=True)
    played = [(day, saved) for saved in candidates if (day := day_of(saved))]
    wins = [(day, saved) for day, saved in played if saved.status == "won"]
    won = {day for day, _ in wins}
    streak, best = streaks(won, _date("today", today))
    return {
        "days": {day.isoformat(): "won" if day in won else "begun" for day, _ in played},
        "unaided": sorted({day.isoformat() for day, saved in wins if saved.is_clean}),
        "streak": streak,
        "best_streak": best,
        "prefers_gentle": played[-1][1].grade == "gentle" if played else _chosen(app) == "gentle",
    }


def _date(field: str, text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise MalformedRequest(field, "it must be a date, such as 2026-12-25") from None
