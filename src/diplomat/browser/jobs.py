"""The coach's jobs, queued for the one worker that thinks. An urgent job displaces a lesser one."""

import pickle
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import count
from typing import Any, TypeAlias

from diplomat.app.jobs import Executors, Job
from diplomat.core.errors import DiplomatError

Message: TypeAlias = dict[str, Any]

_LOST = {
    "cut-off": "Part of the coach could not be downloaded. Check your connection, and ask again.",
    "crashed": "The coach stopped short, perhaps for want of memory. Ask again.",
}


@dataclass(order=True)
class _Queued:
    lane: int
    number: int
    job: Job[Any] = field(compare=False)
    reports: int = 0
    most_reports: int = 0
    """A job that was displaced begins again, and is not heard until it has caught up."""


@dataclass(frozen=True)
class _Lane:
    queue: "JobQueue"
    index: int

    def submit(self, job: Job[Any]) -> None:
        self.queue.add(self.index, job)


class JobQueue:
    def __init__(self, send: Callable[[Message], None]) -> None:
        self.executors = Executors(*(_Lane(self, i) for i in range(len(Executors._fields))))
        self._send = send
        self._numbers = count()
        self._waiting: list[_Queued] = []
        self._running: _Queued | None = None

    def add(self, lane: int, job: Job[Any]) -> None:
        self._waiting.append(_Queued(lane, next(self._numbers), job))
        job.on_cancel(self._advance)
        self._advance()

    def report(self, pickled: bytes) -> None:
        running = self._running
        assert running
        running.reports += 1
        if running.reports > running.most_reports:
            running.most_reports = running.reports
            running.job.report(pickle.loads(bytes(pickled)))

    def finish(self, pickled: bytes) -> None:
        """Take what `thinking.think` gave."""
        ended = self._take_running()
        was_stopped, result, error = pickle.loads(bytes(pickled))
        if was_stopped and not ended.job.is_cancelled:
            ended.reports = 0
            self._waiting.append(ended)
        elif error:
            ended.job.future.set_exception(error)
        else:
            ended.job.future.set_result(result)
        self._advance()

    def lose(self, why: str) -> None:
        self._take_running().job.future.set_exception(DiplomatError(_LOST[why]))
        self._advance()

    def _take_running(self) -> _Queued:
        running, self._running = self._running, None
        assert running
        return running

    def _advance(self) -> None:
        if self._running is None and self._waiting:
            self._running = min(self._waiting)
            self._waiting.remove(self._running)
            self._send({"type": "think", "work": pickle.dumps(self._running.job.work)})
        running = self._running
        if running and (running.job.is_cancelled or min([running, *self._waiting]) is not running):
            self._send({"type": "stop"})
