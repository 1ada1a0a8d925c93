"""Whether a game can still be won, and which moves would spoil that.

Each is help only once the page shows it: see `note_help`.
"""

from concurrent.futures import Future
from functools import partial
from typing import TYPE_CHECKING, TypedDict

from diplomat.app import thinking
from diplomat.app.application import Application
from diplomat.app.jobs import ready, then
from diplomat.app.operations.listing import GAME, operation
from diplomat.app.replies import Nothing
from diplomat.coach.review.proofs import Proofs, proofs_of
from diplomat.core.errors import InvalidInput
from diplomat.core.messages import Message, message
from diplomat.core.moves import Move
from diplomat.core.view import View
from diplomat.solver.verdicts import Solution, Verdict

if TYPE_CHECKING:
    from diplomat.solver.schedule import Search

FIRST_LOOK_SECONDS = 3.0
LONGER_LOOK_SECONDS = 60.0


class WarningsReply(TypedDict):
    warnings: dict[str, list[Message]]


class VerdictReply(TypedDict):
    verdict: Verdict


class LastWinnable(TypedDict):
    last_winnable: int | None
    first_lost: int | None
    lost_at: int | None


class _Undecided(list["Search"]):
    """The last search that could not tell, while no job has it."""


@operation("POST", f"{GAME}/warnings")
def warnings(app: Application, *, game_id: str) -> Future[WarningsReply]:
    def reply(found: dict[Move, list[Message]]) -> WarningsReply:
        return {"warnings": {str(move): said for move, said in found.items()}}

    coach, view = app.coach, View.of(app.library.load(game_id).position)
    work = partial(thinking.costly_moves, view, coach.kept_plan(view) or [])
    return then(coach.think(coach.executors.hints, work, about=game_id), reply)


@operation("POST", f"{GAME}/verdict")
def verdict(app: Application, *, game_id: str, longer: bool = False) -> Future[VerdictReply]:
    """Asked again, the search goes on. A `longer` look gives way to all other thinking."""
    coach, position = app.coach, app.library.load(game_id).position
    if not position.stock_known:
        raise InvalidInput(message("verdict-needs-stock"))
    if (known := coach.verdict(position)) != "unknown":
        return ready({"verdict": known})
    undecided = coach.memory(_Undecided)

    def reply(reached: tuple["Search", Solution]) -> VerdictReply:
        search, found = reached
        coach.note(position, found.verdict, found.moves)
        undecided[:] = [search] if found.verdict == "unknown" else []
        return {"verdict": found.verdict}

    earlier = undecided.pop() if undecided and undecided[0].position == position else None
    seconds = LONGER_LOOK_SECONDS if longer else FIRST_LOOK_SECONDS
    work = thinking.Looking(position, earlier, seconds)
    executor = coach.executors.deals if longer else coach.executors.searches
    return then(coach.think(executor, work, about=game_id), reply)


@operation("POST", f"{GAME}/stop-looking")
def stop_looking(app: Application, *, game_id: str) -> Nothing:
    app.coach.cancel_searches(game_id)
    return {}


@operation("POST", f"{GAME}/last-winnable")
def last_winnable(app: Application, *, game_id: str) -> Future[LastWinnable]:
    """Unlike a review, this uses all that the solver has found on the way."""

    def reply(found: Proofs) -> LastWinnable:
        if found.last_winnable is not None:
            app.coach.note(record.positions[found.last_winnable], "winnable", found.win)
        return {
            "last_winnable": found.last_winnable,
            "first_lost": found.first_lost,
            "lost_at": found.lost_at,
        }

    proofs = proofs_of(record := app.library.record(game_id))
    for made in range(record.cursor + 1):
        proofs.note(made, app.coach.verdict(record.positions[made]))
    work = partial(thinking.where_lost, proofs)
    return then(app.coach.think(app.coach.executors.searches, work, about=game_id), reply)
