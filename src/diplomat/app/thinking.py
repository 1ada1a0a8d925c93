"""The work of the coach's jobs. Each function ends in the two arguments that a job gives it."""

import time
from collections.abc import Mapping
from typing import TypeAlias

from diplomat.app.jobs import Cancel, Report
from diplomat.coach import warnings
from diplomat.coach.analysis import OptionData, option_data, ranked_options
from diplomat.coach.chances import fair_plan
from diplomat.coach.deals.catalogue import grade_a_batch
from diplomat.coach.explain.stages import stages
from diplomat.coach.review.proofs import MEMORY_MB, NODE_BUDGETS, Proofs
from diplomat.coach.review.report import ReviewData, StageData, report, stage_data
from diplomat.coach.review.reviewing import Review
from diplomat.core.game import Game
from diplomat.core.moves import Move
from diplomat.core.position import Position
from diplomat.core.record import Record
from diplomat.core.rules import Rules
from diplomat.core.view import View
from diplomat.solver.runtime.kernels import load_kernels
from diplomat.solver.solving import solve
from diplomat.solver.verdicts import Verdict

Proved: TypeAlias = Mapping[Position, Verdict]

VERDICT_SECONDS = 3.0
GOING_BACK_SECONDS = 3.0
RETRY = "retry"
"""A retried mistake's tag is `retry ID NUMBER MOVE`. A lesson's is its name."""


def plan(view: View, _cancel: Cancel, _report: Report) -> list[Move]:
    return fair_plan(view).moves


def costly_moves(view: View, cancel: Cancel, _report: Report) -> dict[Move, str]:
    return warnings.warnings(view, cancel)


def options(view: View, cancel: Cancel, _report: Report) -> list[OptionData]:
    return [option_data(view.imagined(), option) for option in ranked_options(view, cancel)]


def verdict(position: Position, cancel: Cancel, _report: Report) -> Verdict:
    return solve(Game(position), VERDICT_SECONDS, memory_mb=MEMORY_MB, cancel=cancel).verdict


def solution(
    position: Position, cancel: Cancel, _report: Report
) -> tuple[Verdict, list[StageData]]:
    found = solve(Game(position), VERDICT_SECONDS, shorten=True, memory_mb=MEMORY_MB, cancel=cancel)
    return found.verdict, [stage_data(stage) for stage in stages(position, found.moves)]


def where_lost(record: Record, proved: Proved, cancel: Cancel, _report: Report) -> Proofs:
    proofs = Proofs(record.positions[: record.cursor + 1], record.moves)
    proofs.recall(proved)
    load_kernels()
    deadline = time.monotonic() + GOING_BACK_SECONDS
    for nodes in NODE_BUDGETS:
        proofs.narrow(nodes, deadline, cancel)
    return proofs


def review(record: Record, proved: Proved, cancel: Cancel, show: Report) -> ReviewData:
    reviewed = Review(record, proved)
    for _ in () if cancel.is_set() else reviewed.run(cancel=cancel):
        show(report(reviewed))
    return report(reviewed)


def graded_batch(rules: Rules, cancel: Cancel, _report: Report) -> dict[str, list[str]]:
    return grade_a_batch(rules, cancel)
