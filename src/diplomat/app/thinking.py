"""The jobs behind warnings, verdicts and reviews. Each ends in the arguments that a job gives."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from diplomat.app.jobs import Cancel, Report
from diplomat.coach import warnings
from diplomat.coach.review.proofs import Proofs
from diplomat.coach.review.report import ReviewData, report
from diplomat.coach.review.reviewing import Review
from diplomat.core.messages import Message
from diplomat.core.moves import Move
from diplomat.core.position import Position
from diplomat.core.view import View
from diplomat.solver.budget import Budget
from diplomat.solver.runtime.kernels import load_kernels
from diplomat.solver.verdicts import Solution

if TYPE_CHECKING:
    from diplomat.solver.schedule import Search

MEMORY_MB = 200
PROGRESS_STEP = 0.02


def costly_moves(
    view: View, planned: list[Move], cancel: Cancel, _report: Report
) -> dict[Move, list[Message]]:
    return warnings.warnings(view, cancel, planned)


@dataclass
class Looking:
    """A search for a verdict. The job begins it, so that a table starts without the solver."""

    position: Position
    search: "Search | None"
    seconds: float

    def __call__(self, cancel: Cancel, _report: Report) -> tuple["Search", Solution]:
        from diplomat.solver.schedule import Search

        load_kernels("search", "packing_search")
        self.search = self.search or Search(self.position)
        return self.search, self.search.run(Budget(self.seconds, None, MEMORY_MB, cancel))


def where_lost(proofs: Proofs, cancel: Cancel, _report: Report) -> Proofs:
    while not cancel.is_set() and proofs.search_once(cancel):
        pass
    return proofs


def review(reviewed: Review, cancel: Cancel, tell: Report) -> Review | ReviewData:
    """The report, or else the review as far as it has come. It tells its progress on the way."""
    told = reviewed.progress
    while not (reviewed.is_whole or cancel.is_set()):
        reviewed.step(cancel)
        if reviewed.progress > told + PROGRESS_STEP:
            tell(told := reviewed.progress)
    return report(reviewed) if reviewed.is_whole else reviewed
