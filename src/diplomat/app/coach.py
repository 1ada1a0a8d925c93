"""What the coach keeps in mind: plans, verdicts, searches, reviews and graded deals."""

from collections import OrderedDict
from collections.abc import Callable, Collection
from concurrent.futures import Future
from functools import partial
from threading import RLock
from typing import Any

from diplomat.app import thinking
from diplomat.app.jobs import Cancel, Executor, Executors, Job, Report, Result, ready, then
from diplomat.app.library import Library
from diplomat.coach.deals.catalogue import GradedDeals
from diplomat.coach.plans import KeptPlans
from diplomat.coach.review.report import ReviewData, costliest, mistake_counts
from diplomat.core.moves import Move
from diplomat.core.position import Position
from diplomat.core.record import Record
from diplomat.core.rules import Rules
from diplomat.core.view import View
from diplomat.solver.verdicts import Verdict

REVIEWS_KEPT = 4
VERDICTS_KEPT = 200
SUMMARY_VERSION = 1


class ReviewUnderWay:
    def __init__(
        self, record: Record, proved: thinking.Proved, keep: Callable[[ReviewData], None]
    ) -> None:
        self.record = record
        self.job: Job[ReviewData] = Job(partial(thinking.review, record, proved))
        self.outcome = then(self.job.future, partial(self._finish, keep))
        """Settled once the review has been stored."""

    def _finish(self, keep: Callable[[ReviewData], None], reported: ReviewData) -> None:
        self.job.report(reported)
        if not self.job.is_cancelled:
            keep(reported)


class Coach:
    """Any thread may ask it. It never waits: an answer is a future."""

    def __init__(self, library: Library, executors: Executors) -> None:
        self.executors = executors
        self._library = library
        self._lock = RLock()
        self._plans = KeptPlans()
        self._deals = GradedDeals()
        self._proved: dict[Position, Verdict] = {}
        self._searches: dict[Job[Any], str] = {}
        self._reviews: OrderedDict[str, ReviewUnderWay] = OrderedDict()
        self._grading: dict[Rules, Future[None]] = {}
        self._memories: dict[type, Any] = {}
        library.listeners.append(self.cancel_searches)

    def memory(self, kind: type[Result]) -> Result:
        """The one instance of a class in which a feature keeps things between questions."""
        with self._lock:
            if kind not in self._memories:
                self._memories[kind] = kind()
            memory: Result = self._memories[kind]
            return memory

    def think(
        self,
        executor: Executor,
        work: Callable[[Cancel, Report], Result],
        about: str | None = None,
    ) -> Future[Result]:
        """With `about`, the id of a game, that game's next move cancels the work."""
        job = Job(work)
        if about is not None:
            self._searches[job] = about
            job.future.add_done_callback(lambda _: self._searches.pop(job))
        executor.submit(job)
        return job.future

    def cancel_searches(self, game_id: str) -> None:
        for job, about in self._searches.copy().items():
            if about == game_id:
                job.cancel()

    def proved(self) -> dict[Position, Verdict]:
        return self._proved.copy()

    def note(self, position: Position, verdict: Verdict) -> None:
        with self._lock:
            if verdict != "unknown":
                self._proved[position] = verdict
            if len(self._proved) > VERDICTS_KEPT:
                del self._proved[next(iter(self._proved))]

    def note_bounds(
        self, record: Record, last_winnable: int | None, first_lost: int | None
    ) -> None:
        if last_winnable is not None:
            self.note(record.positions[last_winnable], "winnable")
        if first_lost is not None:
            self.note(record.positions[first_lost], "unwinnable")

    def kept_plan(self, view: View) -> list[Move] | None:
        with self._lock:
            return self._plans.rest_from(view)

    def keep_plan(self, view: View, moves: list[Move]) -> None:
        with self._lock:
            self._plans.keep(view, moves)

    def plan(self, view: View) -> Future[list[Move]]:
        """The rest of the plan that is being followed, or else a new one."""

        def keep(moves: list[Move]) -> list[Move]:
            self.keep_plan(view, moves)
            return moves

        if (kept := self.kept_plan(view)) is not None:
            return ready(kept)
        return then(self.think(self.executors.hints, partial(thinking.plan, view)), keep)

    def review(self, game_id: str, take_over: bool) -> ReviewUnderWay:
        """With `take_over`, a review that has to be begun makes all unfinished ones give way."""
        record = self._library.record(game_id)
        with self._lock:
            review = self._reviews.get(game_id)
            if review and review.record == record and not review.job.is_cancelled:
                self._reviews.move_to_end(game_id)
                return review
            for other_id, other in self._reviews.items():
                if (take_over or other_id == game_id) and not other.outcome.done():
                    other.job.cancel()
            review = ReviewUnderWay(
                record, self.proved(), partial(self._keep_review, game_id, record)
            )
            self._reviews[game_id] = review
            self._reviews.move_to_end(game_id)
            while len(self._reviews) > REVIEWS_KEPT:
                self._reviews.popitem(last=False)[1].job.cancel()
        self.executors.reviews.submit(review.job)
        return review

    def _keep_review(self, game_id: str, record: Record, reported: ReviewData) -> None:
        """Enough is stored for progress charts and for retrying mistakes."""
        self.note_bounds(record, reported["last_winnable"], reported["first_lost"])
        summary = {
            "version": SUMMARY_VERSION,
            "moves": reported["moves"],
            "accuracy": reported["accuracy"],
            "mistakes": mistake_counts(reported),
            "decisions": [[found["move"], found["played"]] for found in costliest(reported)],
        }
        self._library.save_review(game_id, summary)

    def graded_deal(self, rules: Rules, grade: str, played: Collection[str]) -> Future[str | None]:
        """None if the solver found too few. More are graded before the last one is needed."""

        def choose(_: None) -> str | None:
            number = self._deals.choose(rules, grade, played)
            if number and len(self._deals.unplayed(rules, grade, played)) < 2:
                self._grade_more(rules)
            return number

        is_stocked = self._deals.unplayed(rules, grade, played)
        return then(ready(None) if is_stocked else self._grade_more(rules), choose)

    def _grade_more(self, rules: Rules) -> Future[None]:
        with self._lock:
            if rules not in self._grading or self._grading[rules].done():
                batch = self.think(self.executors.deals, partial(thinking.graded_batch, rules))
                self._grading[rules] = then(batch, partial(self._deals.add, rules))
            return self._grading[rules]
