"""Long work. The application describes it, and the host finds somewhere to run it."""

from collections.abc import Callable
from concurrent.futures import Future
from threading import Event
from typing import Any, Generic, NamedTuple, Protocol, TypeAlias, TypeVar

Result = TypeVar("Result")
Other = TypeVar("Other")

Cancel: TypeAlias = Event
Report: TypeAlias = Callable[[Any], None]


class Job(Generic[Result]):
    def __init__(self, work: Callable[[Cancel, Report], Result]) -> None:
        self.work = work
        """It can be pickled, and touches no database, so it may run in another Python.

        Long work keeps its progress in an argument, which it advances and returns. It then goes on
        where it stopped, whether the host displaced it or a later job is given that argument.
        """
        self.latest: Any = None
        """What the work has last reported on its way."""
        self.future: Future[Result] = _running()
        self._cancelled = Event()
        self._on_cancel: list[Callable[[], None]] = []

    def run(self) -> None:
        """Do the work here and now. An executor that does it elsewhere settles `future` itself."""
        _settle(self.future, lambda: self.work(self._cancelled, self.report))

    def report(self, so_far: Any) -> None:
        self.latest = so_far

    @property
    def is_cancelled(self) -> bool:
        return self._cancelled.is_set()

    def cancel(self) -> None:
        """Ask the work to end soon. It still gives a result, such as that it could not tell."""
        if not self.is_cancelled:
            self._cancelled.set()
            for callback in self._on_cancel:
                callback()

    def on_cancel(self, callback: Callable[[], None]) -> None:
        self._on_cancel.append(callback)


class Executor(Protocol):
    def submit(self, job: Job[Any]) -> None: ...


class Executors(NamedTuple):
    """The most urgent first. A host that cannot run all four at once lets the later ones wait."""

    hints: Executor
    searches: Executor
    reviews: Executor
    deals: Executor


class Immediately:
    """An executor for a host that has nothing to do meanwhile."""

    def submit(self, job: Job[Any]) -> None:
        job.run()


IMMEDIATELY = Executors(*[Immediately()] * 4)


def then(first: Future[Result], step: Callable[[Result], Other]) -> Future[Other]:
    following: Future[Other] = _running()
    first.add_done_callback(lambda _: _settle(following, lambda: step(first.result())))
    return following


def ready(result: Result) -> Future[Result]:
    future: Future[Result] = _running()
    future.set_result(result)
    return future


def _running() -> Future[Any]:
    """A running future cannot be cancelled by whoever waits for it, so it is always settled."""
    future: Future[Any] = Future()
    future.set_running_or_notify_cancel()
    return future


def _settle(future: Future[Result], outcome: Callable[[], Result]) -> None:
    try:
        result = outcome()
    except Exception as error:
        future.set_exception(error)
    else:
        future.set_result(result)
