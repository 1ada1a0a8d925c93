"""Playing many deals, and what the results add up to."""

from collections.abc import Callable, Iterable, Mapping
from importlib.util import find_spec
from os import PathLike
from pathlib import Path
from typing import Any, TypeAlias

from diplomat.core.errors import DiplomatError, InvalidInput, quoted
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


def compare(
    *folders: str | PathLike[str], chart: str | PathLike[str] | None = None
) -> dict[str, Any]:
    """The differences between censuses, as `diplomat compare --json` gives them.

    `chart` is a `.svg` or `.png` file in which to draw them all.
    """
    from diplomat.study.reports import comparing

    if not all(isinstance(path, str | PathLike) for path in (*folders, chart or "")):
        raise InvalidInput("compare takes the folders that `out` named, each as an argument")
    if chart and Path(chart).suffix.lower() not in (".svg", ".png"):
        raise InvalidInput(f"a chart is a .svg or a .png file, not {quoted(Path(chart).name)}")
    if chart and find_spec("matplotlib") is None:
        raise DiplomatError('for a chart, run `pip install ".[plot]"` in the project\'s folder')
    comparison = comparing.compare([Path(folder) for folder in folders])
    if chart:
        from diplomat.study.reports.charts import draw_comparison

        draw_comparison(comparison, Path(chart))
    return comparison
