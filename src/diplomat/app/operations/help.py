"""Help during a game: hints, every move weighed, and solutions.

Each makes a game count as helped only once the page shows it, and says so through `note_help`.
"""

from concurrent.futures import Future
from functools import partial
from typing import TypedDict

from diplomat.app.application import Application
from diplomat.app.jobs import ready, then
from diplomat.app.operations.listing import GAME, operation
from diplomat.app.replies import Nothing
from diplomat.coach import answers
from diplomat.coach.answers import Analysis, HintReply, SolutionReply
from diplomat.core.errors import InvalidInput
from diplomat.core.messages import message
from diplomat.core.view import View
from diplomat.solver.player.answer import Plan
from diplomat.store import games


class CoachStatus(TypedDict):
    newcomer: bool


@operation("GET", "/api/coach")
def coach_status(app: Application) -> CoachStatus:
    played = games.latest(app.database, begun=True) or games.latest(app.database, kinds=["lesson"])
    return {"newcomer": not played}


@operation("POST", f"{GAME}/helped")
def note_help(app: Application, *, game_id: str) -> Nothing:
    app.library.mark_assisted(game_id)
    return {}


@operation("POST", f"{GAME}/advice")
def advise(app: Application, *, game_id: str, whole: bool = False) -> Future[HintReply]:
    """The next stage of the plan that is being followed, or else of a new one."""
    coach, position = app.coach, app.library.load(game_id).position
    view = View.of(position)

    def reply(plan: Plan) -> HintReply:
        if not plan.moves and not plan.is_certain:
            # The stock is used up, so what a longer search has found gives nothing away.
            win = coach.solution(position) or []
            plan = Plan(win, float(bool(win)), coach.verdict(position) == "unwinnable")
        coach.keep_plan(view, plan.moves)
        return answers.hint_reply(view, plan, whole)

    if kept := coach.kept_plan(view):
        return ready(answers.hint_reply(view, Plan(kept, 0), whole))
    return then(coach.think(coach.executors.hints, partial(answers.plan, view)), reply)


@operation("POST", f"{GAME}/analyse")
def analyse(app: Application, *, game_id: str, made: int | None = None) -> Future[Analysis]:
    """Every legal move, best first: where the game stands, or after so many of its moves."""
    record = app.library.record(game_id)
    planned = app.coach.kept_plan(View.of(record.position)) if made is None else None
    made = record.cursor if made is None else made
    positions = [*record.positions[:made], record.after(made)]
    work = partial(answers.options, positions, record.moves[:made], planned)
    return app.coach.think(app.coach.executors.searches, work, about=game_id)


@operation("POST", f"{GAME}/solution")
def solution(app: Application, *, game_id: str) -> Future[SolutionReply]:
    def reply(found: SolutionReply) -> SolutionReply:
        if found["verdict"] == "unwinnable":
            coach.note(position, "unwinnable")
        return found

    coach, position = app.coach, app.library.load(game_id).position
    if not position.stock_known:
        raise InvalidInput(message("verdict-needs-stock"))
    work = partial(answers.solution, position, coach.solution(position))
    return then(coach.think(coach.executors.searches, work, about=game_id), reply)
