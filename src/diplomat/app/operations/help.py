"""Help during a game: hints, warnings, the solver's verdict, and solutions."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import TypedDict

from diplomat.app import thinking
from diplomat.app.application import Application
from diplomat.app.jobs import Cancel, Report, Result, ready, then
from diplomat.app.operations.listing import GAME, operation
from diplomat.app.replies import Nothing
from diplomat.coach import answers
from diplomat.coach.answers import Analysis, HintReply, SolutionReply
from diplomat.coach.review.proofs import Proofs
from diplomat.core.moves import Move
from diplomat.core.view import View
from diplomat.solver.player.answer import Plan
from diplomat.solver.verdicts import Verdict
from diplomat.store import games


class CoachStatus(TypedDict):
    newcomer: bool


class WarningsReply(TypedDict):
    warnings: dict[str, str]


class VerdictReply(TypedDict):
    verdict: Verdict


class LastWinnable(TypedDict):
    last_winnable: int | None
    first_lost: int | None
    lost_at: int | None


@operation("GET", "/api/coach")
def coach_status(app: Application) -> CoachStatus:
    played = games.latest(app.database, begun=True) or games.latest(app.database, kinds=["lesson"])
    return {"newcomer": not played}


@operation("POST", f"{GAME}/advice")
def advise(app: Application, *, game_id: str, whole: bool = False) -> Future[HintReply]:
    """The next stage of the plan that is being followed, or else of a new one."""
    coach, view = app.coach, View.of(app.library.load(game_id).position)

    def reply(plan: Plan) -> HintReply:
        coach.keep_plan(view, plan.moves)
        return answers.hint_reply(view, plan, whole)

    if kept := coach.kept_plan(view):
        return ready(answers.hint_reply(view, Plan(kept, 0), whole))
    return then(coach.think(coach.executors.hints, partial(answers.plan, view)), reply)


@operation("POST", f"{GAME}/warnings")
def warnings(app: Application, *, game_id: str) -> Future[WarningsReply]:
    """A sentence for each costly move. One is help only once it is shown: see `note_help`."""
    coach, view = app.coach, View.of(app.library.load(game_id).position)

    def reply(found: dict[Move, str]) -> WarningsReply:
        # A hint is never warned against, even if a fresh look would now choose another plan.
        hinted = (coach.kept_plan(view) or [])[:1]
        return {"warnings": {str(move): text for move, text in found.items() if move not in hinted}}

    work = partial(thinking.costly_moves, view)
    return then(coach.think(coach.executors.hints, work, about=game_id), reply)


@operation("POST", f"{GAME}/helped")
def note_help(app: Application, *, game_id: str) -> Nothing:
    app.library.mark_assisted(game_id)
    return {}


@operation("POST", f"{GAME}/analyse")
def analyse(app: Application, *, game_id: str, made: int | None = None) -> Future[Analysis]:
    """Every legal move, best first: where the game stands, or after so many of its moves."""
    record = app.library.record(game_id)
    view = View.of(record.position if made is None else record.after(made))
    made = record.cursor if made is None else made
    planned = app.coach.kept_plan(view) if made == record.cursor else None
    work = partial(answers.options, record.positions[: made + 1], record.moves[:made], planned)
    return app.coach.think(app.coach.executors.searches, work, about=game_id)


@operation("POST", f"{GAME}/verdict")
def verdict(app: Application, *, game_id: str) -> Future[VerdictReply]:
    def reply(found: Verdict) -> VerdictReply:
        app.coach.note(position, found)
        return {"verdict": found}

    position = app.library.load(game_id).position
    return then(_search(app, game_id, partial(thinking.verdict, position)), reply)


@operation("POST", f"{GAME}/solution")
def solution(app: Application, *, game_id: str) -> Future[SolutionReply]:
    def reply(found: SolutionReply) -> SolutionReply:
        app.coach.note(position, found["verdict"])
        return found

    position = app.library.load(game_id).position
    work = partial(answers.solution, position, None)
    return then(app.coach.think(app.coach.executors.searches, work, about=game_id), reply)


@operation("POST", f"{GAME}/last-winnable")
def last_winnable(app: Application, *, game_id: str) -> Future[LastWinnable]:
    def reply(proofs: Proofs) -> LastWinnable:
        app.coach.note_bounds(record, proofs.last_winnable, proofs.first_lost)
        return {
            "last_winnable": proofs.last_winnable,
            "first_lost": proofs.first_lost,
            "lost_at": proofs.lost_at,
        }

    record = app.library.record(game_id)
    work = partial(thinking.where_lost, record, app.coach.proved())
    return then(_search(app, game_id, work), reply)


def _search(
    app: Application, game_id: str, work: Callable[[Cancel, Report], Result]
) -> Future[Result]:
    """Whatever the solver says of a game is help."""

    def note(found: Result) -> Result:
        app.library.mark_assisted(game_id)
        return found

    return then(app.coach.think(app.coach.executors.searches, work, about=game_id), note)
