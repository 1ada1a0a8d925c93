"""Playing many deals, and what the results add up to."""

from collections.abc import Callable, Iterable, Mapping
from os import PathLike
from typing import Any, TypeAlias

from diplomat.core.moves import Move
from diplomat.core.rules import HouseValue
from diplomat.core.view import View

StrategyFunction: TypeAlias = Callable[[View], Move | str | Iterable[Move | str] | None]


def census(
    player: str | StrategyFunction | None = None,
    *,
    first: int | str | None = None,
    count: int | None = None,
    game: str | None = None,
    house_rules: Mapping[str, HouseValue] | None = None,
    timeout: float | None = None,
    nodes: int | None = None,
    effort: str | None = None,
    rate: float | None = None,
    seed: int | None = None,
    out: str | PathLike[str] | None = None,
    workers: int = 1,
    scheduler: str | None = None,
) -> dict[str, Any]:
    """Measure how often a player wins, as `diplomat census` does, and give its summary.

    `player` is a name, or a function that takes a `View` and returns a move, several, or None to
    give up. With `out` the results are kept in that folder, and the same call resumes.
    """
    # Imported here, since `import diplomat` must stay light.
    from diplomat.study.running.request import Request
    from diplomat.study.running.runs import run_quietly

    request = Request.of(
        player, first, count, game, house_rules, timeout, nodes, effort=effort, rate=rate, seed=seed
    )
    return run_quietly(request, out, workers, scheduler)
