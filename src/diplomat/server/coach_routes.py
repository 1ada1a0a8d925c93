"""Routes for help during a game: hints, warnings, the solver's verdict, and demonstrations."""

import time
from threading import Event

from fastapi import APIRouter

from diplomat.coach.explain.stages import first_stage, stages
from diplomat.coach.review.proofs import MEMORY_MB, NODE_BUDGETS, Proofs
from diplomat.coach.review.report import stage_data
from diplomat.coach.warnings import warnings
from diplomat.core.game import Game
from diplomat.core.position import Position
from diplomat.core.view import View
from diplomat.server import coach_deals, coach_lessons, coach_progress, coach_reviews
from diplomat.server.coach_desk import HINTS, SEARCHES, CoachDesk
from diplomat.server.coach_start import is_preparing
from diplomat.server.dependencies import Games
from diplomat.server.states import Json
from diplomat.solver.solving import solve
from diplomat.solver.verdicts import Solution
from diplomat.solver.warm_up import load_kernels

VERDICT_SECONDS = 3.0
GOING_BACK_SECONDS = 3.0

router = APIRouter()
for part in (coach_reviews, coach_lessons, coach_deals, coach_progress):
    router.include_router(part.router)


@router.get("/coach")
def coach_status(library: Games) -> Json:
    return {"preparing": is_preparing(), "newcomer": coach_lessons.is_newcomer(library)}


@router.post("/games/{game_id}/hint")
async def hint(library: Games, desk: CoachDesk, game_id: str) -> Json:
    """The next stage of the fair player's plan, or null if nothing helps."""

    def think() -> Json:
        view = View.of(library.standing(game_id).position)
        plan = desk.plans.plan(view)
        if not plan:
            return {"stage": None, "moves_after": 0}
        library.mark_assisted(game_id)
        stage = first_stage(view.imagined(), plan)
        return {"stage": stage_data(stage), "moves_after": len(plan) - len(stage.moves)}

    return await HINTS.run(think)


@router.post("/games/{game_id}/warnings")
async def list_warnings(library: Games, desk: CoachDesk, game_id: str) -> Json:
    def think(cancel: Event) -> Json:
        view = View.of(library.standing(game_id).position)
        # A hint is never warned against, even if a fresh look would now choose another plan.
        hinted = (desk.plans.rest_from(view) or [])[:1]
        found = warnings(view, cancel).items()
        return {"warnings": {str(move): text for move, text in found if move not in hinted}}

    with desk.until_the_next_move() as cancel:
        return await HINTS.run(lambda: think(cancel))


@router.post("/games/{game_id}/helped")
def note_help(library: Games, game_id: str) -> Json:
    library.mark_assisted(game_id)
    return {}


def _solve(position: Position, cancel: Event, shorten: bool) -> Solution:
    return solve(
        Game(position), VERDICT_SECONDS, shorten=shorten, memory_mb=MEMORY_MB, cancel=cancel
    )


@router.post("/games/{game_id}/verdict")
async def verdict(library: Games, desk: CoachDesk, game_id: str) -> Json:
    def think(cancel: Event) -> Json:
        solution = _solve(library.standing(game_id).position, cancel, shorten=False)
        library.mark_assisted(game_id)
        return {"verdict": solution.verdict}

    with desk.until_the_next_move() as cancel:
        return await SEARCHES.run(lambda: think(cancel))


@router.post("/games/{game_id}/solution")
async def solution(library: Games, desk: CoachDesk, game_id: str) -> Json:
    def think(cancel: Event) -> Json:
        position = library.standing(game_id).position
        found = _solve(position, cancel, shorten=True)
        library.mark_assisted(game_id)
        parts = [stage_data(stage) for stage in stages(position, found.moves)]
        return {"verdict": found.verdict, "stages": parts}

    with desk.until_the_next_move() as cancel:
        return await SEARCHES.run(lambda: think(cancel))


@router.post("/games/{game_id}/last-winnable")
async def last_winnable(library: Games, desk: CoachDesk, game_id: str) -> Json:
    def think(cancel: Event) -> Json:
        record = library.record(game_id)
        proofs = Proofs(record.positions[: record.cursor + 1], record.moves)
        load_kernels()
        deadline = time.monotonic() + GOING_BACK_SECONDS
        for nodes in NODE_BUDGETS:
            proofs.narrow(nodes, deadline, cancel)
        library.mark_assisted(game_id)
        return {
            "last_winnable": proofs.last_winnable,
            "first_lost": proofs.first_lost,
            "lost_at": proofs.lost_at,
        }

    with desk.until_the_next_move() as cancel:
        return await SEARCHES.run(lambda: think(cancel))
