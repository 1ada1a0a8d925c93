"""`solve`, the public door to the solver."""

import math
from numbers import Real
from typing import Any

from diplomat.core.errors import InvalidInput, quoted
from diplomat.core.game import Game
from diplomat.solver.budget import DEFAULT_MEMORY_MB, Budget, Cancel
from diplomat.solver.runtime.kernels import load_kernels
from diplomat.solver.verdicts import Solution

DEFAULT_SECONDS = 10.0
SHORTENING_SECONDS = 0.4
SHORTENING_NODES = 300_000


def solve(
    game: Game,
    timeout: float | None = None,
    *,
    shorten: bool = False,
    nodes: float | None = None,
    memory_mb: float = DEFAULT_MEMORY_MB,
    cancel: Cancel | None = None,
) -> Solution:
    """Say whether the game can be won from here by someone who knows the stock's order.

    The search ends after `timeout` seconds or about `nodes` positions, or when `cancel` is set.
    With neither limit it takes ten seconds at most, and with `nodes` alone it is deterministic.
    `shorten` spends up to half a second more on a shorter win. Loading the kernels is not counted.
    """
    _check_limit("timeout", timeout, 0)
    _check_limit("nodes", nodes, 0)
    _check_limit("memory_mb", memory_mb, 1)
    _check_cancel(cancel)
    if not isinstance(game, Game):
        raise InvalidInput(f"solve takes a Game, such as Game.deal(123), not {quoted(game)}")
    position = game.position
    if not position.stock_known:
        raise InvalidInput("the stock's order is not known, and solving needs it; hints do not")
    load_kernels("search", "packing_search")
    # Only now, as a table that never asks the solver should start without them.
    from diplomat.solver.schedule import check_win, decide
    from diplomat.solver.search.shorten import shorter_win

    if timeout is None and nodes is None:
        timeout = DEFAULT_SECONDS
    solution = decide(position, Budget(timeout, nodes, memory_mb, cancel))
    if not shorten or not solution.moves:
        return solution
    seconds = None if timeout is None else SHORTENING_SECONDS
    budget = Budget(seconds, SHORTENING_NODES, memory_mb, cancel)
    moves = shorter_win(position, solution.moves, budget)
    check_win(position, moves)
    return Solution("winnable", moves, solution.nodes + budget.spent)


def _check_cancel(cancel: object) -> None:
    can_be_asked = callable(getattr(cancel, "is_set", None)) and not isinstance(cancel, type)
    if cancel is not None and not can_be_asked:
        wanted = "an object with an is_set method, such as threading.Event()"
        raise InvalidInput(f"cancel must be {wanted}, not {quoted(cancel)}")


def _check_limit(name: str, value: Any, least: int) -> None:
    if value is None and name != "memory_mb":
        return
    is_number = isinstance(value, Real)
    if not is_number or not least <= value < math.inf:
        raise InvalidInput(f"{name} must be a finite number from {least} up, not {quoted(value)}")
