"""The coach's jobs, queued for the one worker that thinks. An urgent job displaces a lesser one."""

import pickle
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import count
from typing import Any, TypeAlias

from diplomat.app.jobs import Executors, Job
from diplomat.core.errors import DiplomatError
from diplomat.core.messages import message

Message: TypeAlias = dict[str, Any]

_LOST = {
    "cut-off": message("thinking-cut-off"),
    "crashed": message("thinking-crashed"),
}


@dataclass(order=True)
class _Queued:
    lane: int
    number: int
    job: Job[Any] = field(compare=False)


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
        assert self._running
        self._running.job.report(pickle.loads(bytes(pickled)))

    def finish(self, pickled: bytes) -> None:
        """Take what `thinking.think` gave."""
        ended = self._take_running()
        stopped_work, result, error = pickle.loads(bytes(pickled))
        if stopped_work and not ended.job.is_cancelled:
            ended.job.work = stopped_work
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
