"""A user's own strategy, played so that no fault goes unnamed."""

import random
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from functools import cache
from types import ModuleType
from typing import NamedTuple

from diplomat.core.errors import DiplomatError, IllegalMove, InvalidInput, quoted
from diplomat.core.moves import Move
from diplomat.core.play import apply, legal_moves
from diplomat.core.position import Position
from diplomat.core.record import MAX_MOVES
from diplomat.core.view import View
from diplomat.study import StrategyFunction
from diplomat.study.players.faults import TimeUp, described, run_within
from diplomat.study.players.finding import imported_afresh, module_of

TURN_SECONDS = 10.0
_until_exit = ExitStack()


class Strategy(NamedTuple):
    name: str
    """`module:function`, where the module may be given as a file."""
    function: StrategyFunction | None = None
    """None while it has only been named, as it is for a worker."""
    seconds: float = TURN_SECONDS
    is_named: bool = False

    @contextmanager
    def found(self) -> Iterator[tuple["Strategy", ModuleType]]:
        """With its function, for as long as a census runs."""
        if self.function is not None:
            yield self, module_of(self.function)
            return
        with imported_afresh(self.name) as (function, module):
            yield self._replace(function=function, is_named=True), module

    def for_a_worker(self) -> "Strategy":
        return self._replace(function=None) if self.is_named else self

    def play(self, number: str, start: Position, seed: str) -> tuple[Position, list[Move]]:
        """Where its game ends, and its moves."""
        game, dice = _Game(self.function or _in_a_worker(self.name), start), random.getstate()
        random.seed(seed)  # so that a strategy which uses `random` gives the same rows again
        try:
            run_within(self.seconds, game.play)
        except TimeUp:
            game.fault = f"gave no answer in {self.seconds:g} s. --timeout allows it longer"
        finally:
            random.setstate(dice)
        if game.fault:
            raise DiplomatError(
                f"on deal {number}, at move {len(game.moves) + 1:,}, {self.name} {game.fault}"
            ) from game.cause
        return game.position, game.moves


@cache
def _in_a_worker(name: str) -> StrategyFunction:
    return _until_exit.enter_context(imported_afresh(name))[0]


class _Game:
    def __init__(self, function: StrategyFunction, start: Position) -> None:
        self._function = function
        self.position = start
        self.moves: list[Move] = []
        self.fault = ""
        self.cause: BaseException | None = None

    def play(self, moved: Callable[[], object]) -> None:
        try:
            self.fault = self._follow(moved) or self.fault
        except (Exception, SystemExit) as error:
            self.fault, self.cause = f"raised {described(error)}", error

    def _follow(self, moved: Callable[[], object]) -> str:
        """What it did wrong, if anything."""
        while legal_moves(self.position) and not self.fault:
            before = len(self.moves)
            for item in _items(self._function(View.of(self.position))):
                if len(self.moves) == MAX_MOVES:
                    return "had still not ended its game. It gives up by returning None"
                try:
                    move = Move.parse(str(item) if isinstance(item, Move) else item)
                    self.position = apply(self.position, move)
                except IllegalMove as refusal:
                    return f"played {move}, which is illegal. {refusal}"
                except InvalidInput:
                    return f"returned {quoted(item)}, which is not a move"
                self.moves.append(move)
                moved()
            if len(self.moves) == before:
                break
        return ""


def _items(answer: object) -> Iterator[object]:
    if isinstance(answer, str):
        yield from answer.split()
    elif isinstance(answer, Iterable):
        yield from answer
    elif answer is not None:
        yield answer
