"""Publish finished censuses in the pages' figures.json, and in docs/winnability.md and its chart.

    python -m tools.publish_figures FOLDER

FOLDER is searched for censuses at any depth. Where several measure the same thing, the one with
the highest effort counts, and then the one with the most deals. A published figure that none of
them measures stays as it is.
"""

import argparse
import json
import sys
from collections.abc import Sequence
from operator import attrgetter
from pathlib import Path
from typing import Any, NamedTuple

from diplomat.core.errors import DiplomatError
from diplomat.core.rules import DEFAULT_GAME, GAMES, rules_from_key
from diplomat.study.reports.charts import draw_rates
from diplomat.study.reports.comparing import paired_difference
from diplomat.study.reports.summary import listed, rate_of
from diplomat.study.rows import IMPOSSIBLE, UNDECIDED, WON, Row
from diplomat.study.running.folder import Folder, replacing, write_json
from diplomat.study.settings import EFFORTS, MISTAKES, PLAYERS, Limit, Settings
from tools.figure_tables import Figure, Rates, title_of, with_tables

CHECKOUT = Path(__file__).parents[1]
FIGURES = CHECKOUT / "src" / "diplomat" / "page" / "figures.json"
PAGE = CHECKOUT / "docs" / "winnability.md"
MOST_LISTED = 100


class Run(NamedTuple):
    settings: Settings
    rows: list[Row]
    weights: str | None = None

    def numbers(self, outcome: str | None = None) -> list[str]:
        return [row.deal for row in self.rows if outcome in (None, row.outcome)]


def finished_runs(root: Path) -> list[Run]:
    """The weakest first, so that in a dictionary the strongest stays."""
    runs = []
    for plan_file in sorted(root.rglob("census.json")):
        folder = Folder(plan_file.parent)
        plan, rows = folder.read_plan(), folder.read_rows()
        if plan and all(number in rows for number in plan.deals):
            runs.append(Run(plan.settings, [rows[n] for n in plan.deals], plan.provenance.weights))
        else:
            print(f"Left out, as it is not finished: {folder.path}", file=sys.stderr)
    if not runs:
        raise DiplomatError(f"there is no finished census in {root}")
    return sorted(
        runs, key=lambda run: ((None, *EFFORTS).index(run.settings.effort), len(run.rows))
    )


def figure_of(run: Run) -> Figure:
    figure: Figure = {**rate_of(run.rows), "first": run.rows[0].deal, "limit": limit_of(run)}
    if run.weights:
        figure["weights"] = run.weights
    if run.settings.player == "solver":
        figure["impossible"] = len(run.numbers(IMPOSSIBLE))
        if run.settings.rules == DEFAULT_GAME:
            outcomes = (UNDECIDED, IMPOSSIBLE)
            figure["listed"] = {name: listed(run.numbers(name), MOST_LISTED) for name in outcomes}
    return figure


def limit_of(run: Run) -> str:
    """The effort, or the least that the solver spent on any deal that it left undecided."""
    if run.settings.budget is None:
        return run.settings.effort or ""
    spent = {row.budget for row in run.rows if row.budget} or {run.settings.budget}
    too_small = {row.budget for row in run.rows if row.budget and row.outcome == UNDECIDED}
    limits = sorted(map(Limit.parse, too_small or spent), key=attrgetter("unit", "amount"))
    limit = limits[0] if too_small else limits[-1]
    return limit.in_words()


def merged_rates(published: Rates, runs: list[Run]) -> Rates:
    rates = {key: dict(players) for key, players in published.items()}
    for run in runs:
        is_published = run.settings.player in PLAYERS and run.settings.player not in MISTAKES
        if is_published and run.settings.effort in (None, "full"):
            rates.setdefault(run.settings.rules, {})[run.settings.player] = figure_of(run)

    def place(key: str) -> tuple[bool, int, int, str]:
        rules = rules_from_key(key)
        return bool(rules.house_rules), list(GAMES).index(rules.name), rules.piles, key

    return {
        key: {player: rates[key][player] for player in PLAYERS if player in rates[key]}
        for key in sorted(rates, key=place)
    }


def mistake_figures(runs: list[Run]) -> dict[str, Figure]:
    """Diplomat's mistakes, and as `baseline` the hints at the same effort on the same deals."""
    classic = [run for run in runs if run.settings.rules == DEFAULT_GAME]
    by_player = {run.settings.player: run for run in classic}
    mistakes = {name: by_player[name] for name in MISTAKES if name in by_player}
    if not mistakes:
        return {}
    first = next(iter(mistakes.values()))
    numbers, effort = first.numbers(), first.settings.effort
    if any((run.numbers(), run.settings.effort) != (numbers, effort) for run in mistakes.values()):
        raise DiplomatError("the mistakes must be measured on the same deals at the same effort")
    for settings, rows, weights in classic:
        if (settings.player, settings.effort) != ("hints", effort):
            continue
        by_number = {row.deal: row for row in rows}
        if all(number in by_number for number in numbers):
            baseline = Run(settings, [by_number[number] for number in numbers], weights)
            costs = {name: cost_of(run, baseline) for name, run in mistakes.items()}
            return {"baseline": figure_of(baseline), **costs}
    raise DiplomatError(
        f"the mistakes need a baseline: diplomat census --player hints --effort {effort} "
        f"--first {numbers[0]} --count {len(numbers)}"
    )


def cost_of(mistake: Run, baseline: Run) -> Figure:
    """In points of win rate, with a 95% interval from the deal-by-deal differences."""
    lost = paired_difference(*([r.outcome == WON for r in run.rows] for run in (baseline, mistake)))
    return figure_of(mistake) | {
        "rate": mistake.settings.rate,
        "committed": sum(row.committed for row in mistake.rows),
        "cost": 100 * lost.mean,
        "error": 100 * lost.error,
    }


def publish(runs: list[Run], figures_file: Path, page: Path) -> None:
    published = json.loads(figures_file.read_text(encoding="utf-8"))
    figures: dict[str, Any] = {
        "rates": merged_rates(published["rates"], runs),
        "mistakes": mistake_figures(runs) or published["mistakes"],
    }
    text = with_tables(page.read_text(encoding="utf-8"), figures)
    rates = {title_of(key): players for key, players in figures["rates"].items()}
    # All is worked out before any file is replaced, so a stopped run changes nothing.
    with replacing(page) as page_draft, replacing(page.with_name("rates.png")) as chart_draft:
        page_draft.write_text(text, encoding="utf-8")
        draw_rates(rates, chart_draft)
        write_json(figures_file, figures)


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("folder", type=Path)
    parser.add_argument("--json", type=Path, default=FIGURES, help="default: the pages' own file")
    parser.add_argument("--page", type=Path, default=PAGE, help="default: docs/winnability.md")
    asked = parser.parse_args(arguments)
    try:
        publish(finished_runs(asked.folder), asked.json, asked.page)
    except (DiplomatError, OSError) as error:
        sys.exit(f"publish_figures: {error}")


if __name__ == "__main__":
    main()
