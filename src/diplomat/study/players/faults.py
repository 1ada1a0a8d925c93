"""What can go wrong in a user's code: an exception, or no answer in time."""

import ctypes
import signal
import sysconfig
import threading
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeAlias

Work: TypeAlias = Callable[[Callable[[], object]], None]
"""It is given a function, and calls that after each step to start its time afresh."""

_POLL_SECONDS = 0.1


class TimeUp(BaseException):
    """Not an `Exception`, which the user's code may catch."""


def described(error: BaseException) -> str:
    """With the last line that is the user's own."""
    ours = str(Path(__file__).parents[2]), sysconfig.get_path("stdlib"), "<frozen"
    frames = traceback.extract_tb(error.__traceback__)
    theirs = [frame for frame in frames if not frame.filename.startswith(ours)]
    where = f" ({theirs[-1].filename}, line {theirs[-1].lineno})" if theirs else ""
    return f"{type(error).__name__}: {str(error)[:300]}".removesuffix(": ") + where


def run_within(seconds: float, work: Work) -> None:
    """Raises TimeUp if a step takes longer."""
    if hasattr(signal, "setitimer") and threading.current_thread() is threading.main_thread():
        _under_alarm(min(seconds, 1e8), work)
    else:
        _on_a_thread(seconds, work)


def _under_alarm(seconds: float, work: Work) -> None:
    """A regular expression lets no other thread run, but it does heed signals."""

    def ring(*_: object) -> None:
        raise TimeUp

    handler = signal.signal(signal.SIGALRM, ring)
    earlier = signal.setitimer(signal.ITIMER_REAL, seconds, seconds)
    try:
        work(lambda: signal.setitimer(signal.ITIMER_REAL, seconds, seconds))
    finally:
        signal.setitimer(signal.ITIMER_REAL, *earlier)
        signal.signal(signal.SIGALRM, handler)


def _on_a_thread(seconds: float, work: Work) -> None:
    steps = [time.monotonic()]

    def run() -> None:
        with suppress(TimeUp):
            work(lambda: steps.append(time.monotonic()))

    thread = threading.Thread(target=run, daemon=True)
    thread.start()
    try:
        while thread.is_alive():
            if time.monotonic() - steps[-1] > seconds:
                raise TimeUp
            thread.join(_POLL_SECONDS)
    finally:
        if thread.is_alive():  # this ends a loop in Python; a call that waits runs on unheard
            ident, stop = ctypes.c_ulong(thread.ident or 0), ctypes.py_object(TimeUp)
            ctypes.pythonapi.PyThreadState_SetAsyncExc(ident, stop)
