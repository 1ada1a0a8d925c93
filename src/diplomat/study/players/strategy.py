"""A user's own strategy: finding it by name, and playing it so that no fault goes unnamed."""

import ctypes
import importlib
import inspect
import random
import sys
import threading
import time
import traceback
import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import reduce
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

from diplomat.core.errors import DiplomatError, IllegalMove, InvalidInput, quoted
from diplomat.core.moves import Move
from diplomat.core.play import apply, legal_moves
from diplomat.core.position import Position
from diplomat.core.record import MAX_MOVES
from diplomat.core.view import View
from diplomat.study import StrategyFunction

TURN_SECONDS = 10.0
_POLL_SECONDS = 0.1


class Strategy(NamedTuple):
    name: str
    """`module:function`, where the module may be given as a file."""
    function: StrategyFunction | None = None
    """If it was handed over, and is not to be found by its name."""
    seconds: float = TURN_SECONDS

    def resolve(self) -> StrategyFunction:
        if self.function is not None:
            return self.function
        module, attribute = self.module(), self.name.rpartition(":")[2]
        with suppress(AttributeError):
            found: object = reduce(getattr, attribute.split("."), module)
            if callable(found):
                return found
        where = getattr(module, "__file__", None) or module.__name__
        raise InvalidInput(f"there is no function {quoted(attribute)} in {where}")

    def module(self) -> ModuleType:
        if self.function is not None:
            return inspect.getmodule(self.function) or sys.modules["__main__"]
        name, folder = self.name.rpartition(":")[0], Path.cwd()
        if name.endswith(".py"):
            name, folder = Path(name).stem, Path(name).resolve().parent
        if str(folder) not in sys.path:
            sys.path.append(str(folder))  # last, so that no file there hides a module of ours
        try:
            return importlib.import_module(name)
        except (Exception, SystemExit) as error:
            raise InvalidInput(f"cannot import {quoted(name)}: {_described(error)}") from error

    def fingerprint(self) -> str | None:
        """Of its module's text. A script also holds the call, so there only the function counts."""
        module = self.module()
        try:
            text = inspect.getsource(self.resolve() if module.__name__ == "__main__" else module)
        except (OSError, TypeError):
            return None
        return f"{zlib.crc32(text.encode()):08x}"

    def play(self, number: str, start: Position, seed: str) -> tuple[Position, int]:
        """Where its game ends, and after how many moves."""
        game, dice = _Game(self.resolve(), start), random.getstate()
        random.seed(seed)  # so that a strategy which uses `random` gives the same rows again
        try:
            game.play_within(self.seconds)
        finally:
            random.setstate(dice)
        if game.fault:
            raise DiplomatError(
                f"on deal {number}, at move {game.played + 1:,}, {self.name} {game.fault}"
            ) from game.cause
        return game.position, game.played


def name_of(function: StrategyFunction) -> str:
    named = function if hasattr(function, "__qualname__") else type(function)
    return f"{named.__module__}:{named.__qualname__}"


class _Game(threading.Thread):
    """On a thread of its own, so that a call which never returns can be given up."""

    def __init__(self, function: StrategyFunction, start: Position) -> None:
        super().__init__(daemon=True)
        self._function = function
        self.position, self.played = start, 0
        self.fault = ""
        self.cause: BaseException | None = None
        self._is_abandoned = False

    def play_within(self, seconds: float) -> None:
        self.start()
        played, since = 0, time.monotonic()
        try:
            while self.is_alive():
                if self.played != played:
                    played, since = self.played, time.monotonic()
                elif time.monotonic() - since > seconds:
                    self.fault = f"gave no answer in {seconds:g} s. --timeout allows it longer"
                    return
                self.join(_POLL_SECONDS)
        finally:
            if self.is_alive():
                self._abandon()

    def _abandon(self) -> None:
        """The exception ends a loop in Python. A call that waits or is in C runs on unheard."""
        self._is_abandoned = True
        thread, stop = ctypes.c_ulong(self.ident or 0), ctypes.py_object(SystemExit)
        ctypes.pythonapi.PyThreadState_SetAsyncExc(thread, stop)

    def run(self) -> None:
        try:
            self.fault = self._follow() or self.fault
        except BaseException as error:
            if not self._is_abandoned:
                self.fault, self.cause = f"raised {_described(error)}", error

    def _follow(self) -> str:
        """What it did wrong, if anything."""
        while legal_moves(self.position) and not self._is_abandoned:
            before = self.played
            for item in _items(self._function(View.of(self.position))):
                if self.played == MAX_MOVES:
                    return "had still not ended its game. It gives up by returning None"
                try:
                    move = Move.parse(str(item) if isinstance(item, Move) else item)
                    self.position = apply(self.position, move)
                except IllegalMove as refusal:
                    return f"played {move}, which is illegal. {refusal}"
                except InvalidInput:
                    return f"returned {quoted(item)}, which is not a move"
                self.played += 1
            if self.played == before:
                break
        return ""


def _items(answer: object) -> Iterator[object]:
    if isinstance(answer, str):
        yield from answer.split()
    elif isinstance(answer, Iterable):
        yield from answer
    elif answer is not None:
        yield answer


def _described(error: BaseException) -> str:
    """With the last line that is the user's own."""
    ours = str(Path(__file__).parents[2]), str(Path(random.__file__).parent), "<frozen"
    frames = traceback.extract_tb(error.__traceback__)
    theirs = [frame for frame in frames if not frame.filename.startswith(ours)]
    where = f" ({theirs[-1].filename}, line {theirs[-1].lineno})" if theirs else ""
    return f"{type(error).__name__}: {str(error)[:300]}".removesuffix(": ") + where
