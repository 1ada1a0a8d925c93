"""The reviews that are being made, or were made lately."""

from collections import OrderedDict
from concurrent.futures import Future
from functools import partial
from threading import RLock

from diplomat.app import thinking
from diplomat.app.application import Application
from diplomat.app.jobs import Job, then
from diplomat.coach.review.report import ReviewData
from diplomat.coach.review.reviewing import Review
from diplomat.coach.review.summary import Aid, stored_aids, summarise
from diplomat.core.record import Record

REVIEWS_KEPT = 4


class ReviewUnderWay:
    def __init__(self, app: Application, game_id: str, record: Record) -> None:
        self.record = record
        self.aids = _aids(app, game_id)
        self.whole: ReviewData | None = None
        self._app, self._game_id = app, game_id
        self._so_far = Review(record)
        self.go_on()

    @property
    def progress(self) -> float:
        return 1 if self.whole else self._job.latest or self._so_far.progress

    def go_on(self) -> None:
        self._job: Job[Review | ReviewData] = Job(partial(thinking.review, self._so_far))
        self.stopped: Future[None] = then(self._job.future, self._take)
        """Settled once the review has been stored, or has given way."""
        self._app.coach.executors.reviews.submit(self._job)

    def give_way(self) -> None:
        self._job.cancel()

    def _take(self, reached: Review | ReviewData) -> None:
        if isinstance(reached, Review):
            self._so_far = reached
        else:
            self._app.library.save_review(
                self._game_id, dict(summarise(reached, self.aids)), self.record
            )
            self.whole = reached


class Reviews:
    """Any thread may ask it."""

    def __init__(self) -> None:
        self._lock = RLock()
        self._latest_last: OrderedDict[str, ReviewUnderWay] = OrderedDict()

    def of(self, app: Application, game_id: str, take_over: bool = False) -> ReviewUnderWay:
        """With `take_over`, all others give way. Each goes on from there when it is asked for."""
        record = app.library.record(game_id)
        with self._lock:
            review = self._latest_last.pop(game_id, None)
            if review and review.record != record:
                review.give_way()
                review = None
            for other in self._latest_last.values() if take_over else ():
                other.give_way()
            if review is None:
                review = ReviewUnderWay(app, game_id, record)
            elif review.stopped.done() and not review.whole and not review.stopped.exception():
                review.go_on()
            if review.stopped.done():
                review.stopped.result()  # a failed one is forgotten, so that the next try is fresh
            self._latest_last[game_id] = review
            while len(self._latest_last) > REVIEWS_KEPT:
                self._latest_last.popitem(last=False)[1].give_way()
            return review


def _aids(app: Application, game_id: str) -> list[Aid]:
    """Marks are a whole game's, and a review that is shown adds one. Only earlier ones count."""
    saved, lines = app.library.saved(game_id), app.library.lines(game_id)
    line = next((line for line in lines if line.id == game_id), None) or next(
        (line for line in lines if line.on_table and game_id == saved.id), None
    )
    if line and (known := stored_aids(line.review)) is not None:
        return known
    was_first_try = line is not None and line.ending != "won" and lines[1:] and line == lines[0]
    used: dict[Aid, bool] = {
        "undo": saved.used_undo,
        "second-try": saved.second_try and not was_first_try,
        "help": saved.assisted,
    }
    return [aid for aid, was_used in used.items() if was_used]
