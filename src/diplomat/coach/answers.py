"""Hints, options and solutions as the page is sent them, and the jobs that work them out."""

from collections.abc import Sequence
from threading import Event
from typing import TypedDict

from diplomat.coach.analysis import OptionData, ranked
from diplomat.coach.explain.carrying import with_runs_whole
from diplomat.coach.explain.staging import StageData, first_stage, stage_data, stages
from diplomat.coach.hints import hinted_plan, no_hint
from diplomat.coach.review.pricing import plan_in_hand
from diplomat.core.game import Game
from diplomat.core.messages import Message
from diplomat.core.moves import DRAW, Move
from diplomat.core.position import Position
from diplomat.core.view import View
from diplomat.solver.budget import STANDARD_MEMORY_MB
from diplomat.solver.player.answer import Plan
from diplomat.solver.solving import solve
from diplomat.solver.verdicts import Verdict

SOLUTION_SECONDS = 3.0


class HintReply(TypedDict):
    stage: StageData | None
    later: list[StageData]
    """The rest of the plan, if the whole was asked for."""
    goes_on: bool
    """The plan has more than this stage and a draw."""
    no_hint: Message | None
    is_undecided: bool
    """No win was found, and no proof that there is none."""


class Analysis(TypedDict):
    options: list[OptionData]


class SolutionReply(TypedDict):
    verdict: Verdict
    stages: list[StageData]


def plan(view: View, _cancel: Event, _report: object) -> Plan:
    return hinted_plan(view)


def hint_reply(view: View, found: Plan, whole: bool) -> HintReply:
    position, moves = view.imagined(), found.moves
    parts = stages(position, moves) if whole or not moves else [first_stage(position, moves)]
    return {
        "stage": stage_data(parts[0]) if moves else None,
        "later": [stage_data(stage) for stage in parts[1:]],
        "goes_on": bool(moves) and moves[len(parts[0].moves) :] not in ([], [DRAW]),
        "no_hint": None if moves else no_hint(view, found),
        "is_undecided": not (moves or found.is_certain),
    }


def options(
    positions: Sequence[Position],
    moves: Sequence[Move],
    planned: list[Move] | None,
    cancel: Event,
    _report: object,
) -> Analysis:
    """After these moves of a game. A hint that is being followed comes first, and costs nothing."""
    found = ranked(View.of(positions[-1]), planned or plan_in_hand(positions, moves), cancel)
    return {"options": [option.data for option in found]}


def solution(
    position: Position, win: list[Move] | None, cancel: Event, _report: object
) -> SolutionReply:
    """`win` is one that a longer search has found, in case this one finds none."""
    found = solve(
        Game(position), SOLUTION_SECONDS, shorten=True, memory_mb=STANDARD_MEMORY_MB, cancel=cancel
    )
    moves = with_runs_whole(position, found.moves or win or [])
    parts = [stage_data(stage) for stage in stages(position, moves)]
    return {"verdict": "winnable" if moves else found.verdict, "stages": parts}
