"""`diplomat census`"""

import json
import sys
from contextlib import closing
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from diplomat.cli.options import GameOption, JsonOption, RuleOption, read_house_rules
from diplomat.core.errors import InvalidInput

if TYPE_CHECKING:
    from diplomat.study.running.runs import Census, Round

INTERRUPTED = 130
MOST_WORKERS = 512


def _option(name: str, metavar: str, words: str, **limits: Any) -> Any:
    return typer.Option(name, metavar=metavar, help=words, show_default=False, **limits)


_PLAYER = _option(
    "--player",
    "PLAYER",
    "solver (the default), hints, method, greedy, random or another of the ladder; or hints "
    "with one mistake: covered-waste, "
    "wasted-space, buried-low-card or early-foundation; or your own strategy as module:function.",
)
_FIRST = _option("--first", "DEAL", "The first deal number. The default is 32000.")
_COUNT = _option("--count", "N", "How many consecutive deals. The default is 1000.")
_TIMEOUT = _option(
    "--timeout", "SECONDS", "The solver's time for a deal, or your strategy's for a turn: 10."
)
_NODES = _option(
    "--nodes", "N", "The solver's budget in positions, for repeatable rows.", min=1, max=10**14
)
_RETRY = typer.Option("--retry", help="Try the undecided deals again, with this larger budget.")
_EFFORT = _option("--effort", "EFFORT", "How hard hints think: glance, quick or full (default).")
_RATE = _option(
    "--rate", "P", "How likely a mistake is at each opportunity: 0.1 for covered-waste, else 0.75."
)
_SEED = _option(
    "--seed", "N", "The seed for random play, mistakes and strategies. The default is 1."
)
_OUT = _option("--out", "FOLDER", "Where results go. The default is census-GAME-PLAYER.")
_WORKERS = _option(
    "--workers", "N", "Processes. The default is one a core.", min=1, max=MOST_WORKERS
)
_RECORD = _option("--record", "DEAL", "Play nothing, and print the record of this deal's game.")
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
    record: Annotated[str | None, _RECORD] = None,
    no_chart: Annotated[bool, typer.Option("--no-chart", help="Draw no chart.")] = False,
    as_json: JsonOption = False,
) -> None:
    """Measure how often a player wins, over a range of deals.

    Writes a CSV row a deal, a summary and a chart. Stop it at any time: the same command goes on
    from where it was, and a larger --count extends it.
    """
    from diplomat.study.reports.summary import in_words
    from diplomat.study.running.folder import Folder
    from diplomat.study.running.replaying import record_of
    from diplomat.study.running.request import Request
    from diplomat.study.running.runs import open_census

    if workers and scheduler is not None:
        raise InvalidInput("--workers is for this machine; with --scheduler the cluster decides")
    rules = game, read_house_rules(rule)
    request = Request.of(
        player, first, count, *rules, timeout, nodes, effort=effort, rate=rate, seed=seed
    )
    if retry and request.limit is None:
        raise InvalidInput("--retry needs the larger budget, as --timeout or --nodes")
    folder = Folder(out or request.default_folder(retry))
    if record is not None:
        print(json.dumps(record_of(folder.path, record)))
        return
    with open_census(folder, request, retry) as run:
        for round_ in run.rounds():
            _play(run, round_, workers, scheduler)
        summary = run.finish()
        print(json.dumps(summary) if as_json else in_words(summary), flush=True)
        if not no_chart:
            _draw_chart(run)
    _tell(f"The results are in {folder.path}.")


def _play(run: "Census", round_: "Round", workers: int | None, scheduler: str | None) -> None:
    from diplomat.cli.census_progress import show_progress
    from diplomat.study.running.workers import usable_cores

    if not round_.numbers:
        return
    is_retry = round_.settings.budget != run.settings.budget
    earlier = [] if is_retry else run.rows()
    if earlier:
        _tell(f"Going on: {len(earlier):,} of {run.deals.count:,} deals are done.")
    try:
        with closing(run.play(round_, workers or usable_cores(), scheduler)) as batches:
            label = "Retrying" if is_retry else "Playing"
            show_progress(label, earlier, len(round_.numbers), batches)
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
    from diplomat.study.reports.charts import draw_census

    draw_census(run.settings, run.rows(), run.folder.chart_file)


def _tell(message: str) -> None:
    print(message, file=sys.stderr)
