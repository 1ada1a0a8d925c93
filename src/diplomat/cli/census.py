"""`diplomat census`"""

import json
import sys
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from diplomat.cli.options import GameOption, JsonOption, RuleOption, read_rules
from diplomat.core.errors import InvalidInput

if TYPE_CHECKING:
    from diplomat.census.running import Census, Round
    from diplomat.census.settings import Limit

INTERRUPTED = 130
MOST_WORKERS = 512


def _option(name: str, metavar: str, words: str, **limits: Any) -> Any:
    return typer.Option(name, metavar=metavar, help=words, show_default=False, **limits)


_PLAYER = _option(
    "--player",
    "PLAYER",
    "solver (the default), hints, greedy or random; or hints with one mistake: covered-waste, "
    "wasted-space, buried-low-card or early-foundation.",
)
_FIRST = _option("--first", "DEAL", "The first deal number. The default is 32000.")
_COUNT = _option("--count", "N", "How many consecutive deals. The default is 1000.")
_TIMEOUT = _option("--timeout", "SECONDS", "The solver's time for a deal. The default is 10.")
_NODES = _option(
    "--nodes", "N", "The solver's budget in positions, for repeatable rows.", min=1, max=10**14
)
_RETRY = typer.Option("--retry", help="Try the undecided deals again, with this larger budget.")
_EFFORT = _option("--effort", "EFFORT", "How hard hints think: glance, quick or full (default).")
_RATE = _option(
    "--rate", "P", "How likely a mistake is at each opportunity: 0.1 for covered-waste, else 0.75."
)
_SEED = _option("--seed", "N", "The seed for random play and for mistakes. The default is 1.")
_OUT = _option("--out", "FOLDER", "Where results go. The default is census-GAME-PLAYER.")
_WORKERS = _option(
    "--workers", "N", "Processes. The default is one a core.", min=1, max=MOST_WORKERS
)
_SCHEDULER = _option("--scheduler", "ADDRESS", "Play on the Dask cluster with this scheduler.")


def census(
    player: Annotated[str | None, _PLAYER] = None,
    first: Annotated[str | None, _FIRST] = None,
    count: Annotated[int | None, _COUNT] = None,
    game: GameOption = None,
    rule: RuleOption = None,
    timeout: Annotated[float | None, _TIMEOUT] = None,
    nodes: Annotated[int | None, _NODES] = None,
    retry: Annotated[bool, _RETRY] = False,
    effort: Annotated[str | None, _EFFORT] = None,
    rate: Annotated[float | None, _RATE] = None,
    seed: Annotated[int | None, _SEED] = None,
    out: Annotated[Path | None, _OUT] = None,
    workers: Annotated[int | None, _WORKERS] = None,
    scheduler: Annotated[str | None, _SCHEDULER] = None,
    no_chart: Annotated[bool, typer.Option("--no-chart", help="Draw no chart.")] = False,
    as_json: JsonOption = False,
) -> None:
    """Measure how often a player wins, over a range of deals.

    Writes a CSV row a deal, a summary and a chart. Stop it at any time: the same command goes on
    from where it was, and a larger --count extends it.
    """
    from diplomat.census.folder import Folder
    from diplomat.census.running import Census
    from diplomat.census.settings import Deals, Settings
    from diplomat.census.summary import in_words

    if workers and scheduler is not None:
        raise InvalidInput("--workers is for this machine; with --scheduler the cluster decides")
    limit = _read_limit(timeout, nodes)
    asked = _given(
        rules=read_rules(game, rule).key if game is not None or rule else None,
        player=player and player.strip().lower(),
        budget=str(limit) if limit and not retry else None,
        effort=effort and effort.strip().lower(),
        rate=rate,
        seed=seed,
    )
    asked_range = _given(first=first, count=count)
    folder = Folder(out or Path("census-{0.rules}-{0.player}".format(Settings.of(asked))))
    if retry and limit is None:
        raise InvalidInput("--retry needs the larger budget, as --timeout or --nodes")
    if not folder.plan_file.exists():
        if retry:
            raise InvalidInput(f"there is no census in {folder.path} to retry")
        Settings.of(asked), Deals(**asked_range)  # bad input must leave no folder behind

    with folder.locked():
        run = Census(folder, asked, asked_range)
        if retry and limit:
            run.check_retry(limit)
        _play(run, run.unplayed(), workers, scheduler)
        if retry and limit:
            _play(run, run.undecided(limit), workers, scheduler)
        summary = run.finish()
        print(json.dumps(summary) if as_json else in_words(summary), flush=True)
        if not no_chart:
            _draw_chart(run)
    _tell(f"The results are in {folder.path}.")


def _given(**options: object) -> dict[str, Any]:
    return {name: value for name, value in options.items() if value is not None}


def _read_limit(timeout: float | None, nodes: int | None) -> "Limit | None":
    from diplomat.census.settings import Limit

    if nodes is None:
        return None if timeout is None else Limit(timeout, "s")
    if timeout is not None:
        raise InvalidInput("give --timeout or --nodes, not both")
    return Limit(nodes, "nodes")


def _play(run: "Census", round_: "Round", workers: int | None, scheduler: str | None) -> None:
    from diplomat.census.players import needs_kernels
    from diplomat.census.workers import start_workers, usable_cores
    from diplomat.cli.census_progress import show_progress
    from diplomat.solver import warm_up

    if not round_.numbers:
        return
    is_retry = round_.settings != run.settings
    earlier = [] if is_retry else run.rows()
    if earlier:
        _tell(f"Going on: {len(earlier):,} of {run.deals.count:,} deals are done.")
    try:
        if scheduler is None and needs_kernels(run.settings) and not warm_up.is_compiled():
            _tell(warm_up.COMPILING_MESSAGE)
            warm_up.load_kernels()  # once here, and not once in each worker
        with start_workers(min(workers or usable_cores(), len(round_.numbers)), scheduler) as pool:
            label = "Retrying" if is_retry else "Playing"
            show_progress(label, earlier, len(round_.numbers), run.play(round_, pool))
    except KeyboardInterrupt:
        _tell(
            f"Stopped with {len(run.rows()):,} of {run.deals.count:,} deals saved in "
            f"{run.folder.path}. The same command goes on from there."
        )
        raise typer.Exit(INTERRUPTED) from None


def _draw_chart(run: "Census") -> None:
    if find_spec("matplotlib") is None:
        _tell('For a chart, run `pip install ".[plot]"` in the project\'s folder, then this again.')
        return
    from diplomat.census.charts import draw_census

    draw_census(run.settings, run.rows(), run.folder.chart_file)


def _tell(message: str) -> None:
    print(message, file=sys.stderr)
