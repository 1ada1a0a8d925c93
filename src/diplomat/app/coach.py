"""What the coach keeps in mind: plans, verdicts and the searches under way."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from threading import RLock
from typing import Any

from diplomat.app.jobs import Cancel, Executor, Executors, Job, Report, Result
from diplomat.app.library import Library
from diplomat.coach.plans import KeptPlans
from diplomat.core.moves import Move
from diplomat.core.position import Position
from diplomat.core.view import View
from diplomat.solver.verdicts import Verdict

VERDICTS_KEPT = 200


class Coach:
    """Any thread may ask it. It never waits: an answer is a future."""

    def __init__(self, library: Library, executors: Executors) -> None:
        self.executors = executors
        self._lock = RLock()
        self._plans = KeptPlans()
        self._proved: dict[Position, tuple[Verdict, list[Move]]] = {}
        self._searches: dict[Job[Any], str] = {}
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

    def verdict(self, position: Position) -> Verdict:
        """What a search has already found."""
        return self._proved.get(position, ("unknown", []))[0]

    def solution(self, position: Position) -> list[Move] | None:
        """A win that a search has already found."""
        return self._proved.get(position, ("unknown", []))[1] or None

    def note(self, position: Position, verdict: Verdict, win: Sequence[Move] = ()) -> None:
        with self._lock:
            if verdict != "unknown":
                self._proved[position] = verdict, list(win or self.solution(position) or ())
            if len(self._proved) > VERDICTS_KEPT:
                del self._proved[next(iter(self._proved))]

    def kept_plan(self, view: View) -> list[Move] | None:
        with self._lock:
            return self._plans.rest_from(view)

    def keep_plan(self, view: View, moves: list[Move]) -> None:
        with self._lock:
            self._plans.keep(view, moves)
