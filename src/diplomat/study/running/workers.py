"""Where deals are played: in this process, or on this machine's cores."""

import multiprocessing
import os
import pickle
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import (
    FIRST_COMPLETED,
    BrokenExecutor,
    Future,
    ProcessPoolExecutor,
    wait,
)
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from functools import partial
from multiprocessing.connection import Connection
from typing import NamedTuple

from diplomat.core.errors import DiplomatError, InvalidInput
from diplomat.study.players.finding import module_of
from diplomat.study.players.playing import Task
from diplomat.study.players.strategy import Strategy
from diplomat.study.rows import Row

BATCH_SECONDS = 0.25
"""Long enough that passing a batch costs nothing, and short enough to lose to a kill."""
LARGEST_BATCH = 500
MOST_WORKERS = 512
MOST_ON_WINDOWS = 61
"""A process pool there can wait on no more."""
GO_ON = "Finished deals are kept: run the command again"
_POLL_SECONDS = 0.2


class Workers(NamedTuple):
    submit: Callable[[list[str]], "Future[list[Row]]"]
    capacity: Callable[[], int]
    """How many batches to have under way."""


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def local_workers(count: int, task: Task) -> AbstractContextManager[Workers]:
    if count == 1:
        return nullcontext(Workers(partial(_play_here, task), lambda: 1))
    if task.strategy:
        task = task._replace(strategy=_portable(task.strategy.for_a_worker()))
    return _processes(min(count, MOST_ON_WINDOWS) if sys.platform == "win32" else count, task)


def play_all(workers: Workers, numbers: list[str]) -> Iterator[list[Row]]:
    """The rows of all these deals, a batch at a time, as they finish."""
    running: set[Future[list[Row]]] = set()
    sent, played, seconds = 0, 0, 1e-6
    while running or sent < len(numbers):
        at_once = workers.capacity()
        while len(running) < at_once and sent < len(numbers):
            fair_share = (len(numbers) - sent) // at_once
            size = max(1, min(int(BATCH_SECONDS * played / seconds), played, fair_share))
            batch = numbers[sent : sent + min(size, LARGEST_BATCH)]
            running.add(workers.submit(batch))
            sent += len(batch)
        # On Windows, Ctrl-C cannot break into a wait.
        finished, running = wait(running, _POLL_SECONDS, FIRST_COMPLETED)
        for future in finished:
            rows = future.result()
            played += len(rows)
            seconds += sum(row.seconds for row in rows)
            yield rows


def _play_here(task: Task, numbers: list[str]) -> "Future[list[Row]]":
    future: Future[list[Row]] = Future()
    future.set_result(task.play(numbers))
    return future


def _portable(strategy: Strategy) -> Strategy:
    """Another process gets a function by importing it."""
    with suppress(pickle.PicklingError, AttributeError, TypeError):
        pickle.dumps(strategy)
        if strategy.function is None or hasattr(module_of(strategy.function), "__file__"):
            return strategy
    raise InvalidInput(
        f"other processes cannot import {strategy.name}: "
        "define it at the top of a file, or use one worker"
    )


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """A worker started meanwhile inherits this, so Ctrl-C cannot break into its imports."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


@contextmanager
def _processes(count: int, task: Task) -> Iterator[Workers]:
    context = multiprocessing.get_context("spawn")
    lifeline, held_end = context.Pipe(duplex=False)
    pool = ProcessPoolExecutor(count, context, initializer=_prepare_worker, initargs=(lifeline,))

    def submit(numbers: list[str]) -> "Future[list[Row]]":
        with _interrupts_held():
            return pool.submit(task.play, numbers)

    try:
        # With a second batch waiting for each worker, none is ever idle.
        yield Workers(submit, lambda: 2 * count)
    except BrokenExecutor:
        raise DiplomatError(
            f"a worker was stopped, perhaps for lack of memory. {GO_ON}, with fewer --workers"
        ) from None
    finally:
        held_end.close()
        pool.shutdown()
        lifeline.close()


def _prepare_worker(lifeline: Connection) -> None:
    """A worker ends, even in mid-search, when the census lets go of the lifeline or is killed."""

    def end_with_the_census() -> None:
        with suppress(EOFError, OSError):
            lifeline.recv_bytes()
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=end_with_the_census, daemon=True).start()
