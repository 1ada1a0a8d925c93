"""Turn finished censuses into the pages' figures.json and the tables of docs/winnability.md.

    python tools/publish_figures.py FOLDER [--json FILE] [--chart FILE]

FOLDER is searched for censuses at any depth. Where several measure the same thing, the one with
the highest effort counts, and then the one with the most deals.
"""

import argparse
import math
import statistics
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import diplomat
from diplomat.census.folder import Folder, write_json
from diplomat.census.rows import IMPOSSIBLE, UNDECIDED, WON, Row
from diplomat.census.settings import EFFORTS, MISTAKES, Settings
from diplomat.census.summary import Z_95, Rate, listed, percent, rate_of, span
from diplomat.core.errors import DiplomatError
from diplomat.core.facts import full_title
from diplomat.core.rules import DEFAULT_GAME, GAMES, rules_from_key

FIGURES = Path(diplomat.__file__).parent / "web" / "static" / "figures.json"
PUBLISHED_PLAYERS = ("solver", "hints")
MOST_LISTED = 100


class Run(NamedTuple):
    settings: Settings
    rows: list[Row]

    def numbers(self, outcome: str | None = None) -> list[str]:
        return [row.deal for row in self.rows if outcome in (None, row.outcome)]


Games = dict[str, dict[str, Run]]
"""For each `Rules.key`, each player's best run."""


def finished_runs(root: Path) -> list[Run]:
    """The weakest first, so that in a dictionary the strongest stays."""
    runs = []
    for plan_file in sorted(root.rglob("census.json")):
        folder = Folder(plan_file.parent)
        plan, rows = folder.read_plan(), folder.read_rows()
        if plan and all(number in rows for number in plan[1]):
            runs.append(Run(plan[0], [rows[number] for number in plan[1]]))
        else:
            print(f"Left out, as it is not finished: {folder.path}", file=sys.stderr)
    if not runs:
        raise DiplomatError(f"there is no finished census in {root}")
    return sorted(
        runs, key=lambda run: ((None, *EFFORTS).index(run.settings.effort), len(run.rows))
    )


def by_game(runs: list[Run]) -> Games:
    def place(key: str) -> tuple[bool, int, str]:
        rules = rules_from_key(key)
        return bool(rules.house_rules), list(GAMES).index(rules.name), key

    return {
        key: {run.settings.player: run for run in runs if run.settings.rules == key}
        for key in sorted({run.settings.rules for run in runs}, key=place)
    }


def mistake_runs(runs: list[Run]) -> dict[str, Run]:
    """Diplomat's mistakes, and as `baseline` the hints at the same effort on the same deals."""
    classic = by_game(runs).get(DEFAULT_GAME, {})
    mistakes = {name: classic[name] for name in MISTAKES if name in classic}
    if not mistakes:
        return {}
    first = next(iter(mistakes.values()))
    numbers, effort = first.numbers(), first.settings.effort
    if any((run.numbers(), run.settings.effort) != (numbers, effort) for run in mistakes.values()):
        raise DiplomatError("the mistakes must be measured on the same deals at the same effort")
    for settings, rows in runs:
        if (settings.rules, settings.player, settings.effort) == (DEFAULT_GAME, "hints", effort):
            by_number = {row.deal: row for row in rows}
            if all(number in by_number for number in numbers):
                return {"baseline": Run(settings, [by_number[n] for n in numbers]), **mistakes}
    raise DiplomatError(
        f"the mistakes need a baseline: diplomat census --player hints --effort {effort} "
        f"--first {numbers[0]} --count {len(numbers)}"
    )


def published_rates(games: Games) -> dict[str, dict[str, Rate]]:
    return {
        key: {name: rate_of(players[name].rows) for name in PUBLISHED_PLAYERS if name in players}
        for key, players in games.items()
        if players.keys() & PUBLISHED_PLAYERS
    }


def figures(games: Games, mistakes: dict[str, Run]) -> dict[str, Any]:
    costs = {
        name: {**rate_of(run.rows), "committed": sum(row.committed for row in run.rows)}
        for name, run in mistakes.items()
    }
    return {"rates": published_rates(games), "mistakes": costs}


def table(header: Sequence[str], lines: Iterable[Sequence[object]]) -> str:
    rows = [header, ["---"] * len(header), *lines]
    return "\n".join(f"| {' | '.join(map(str, row))} |" for row in rows)


def rate_cells(run: Run) -> list[str]:
    rate, deals = rate_of(run.rows), len(run.rows)
    won = f"{percent(rate['won'] / deals, deals)} ({rate['won']:,})"
    return [f"{deals:,}", won, span((rate["low"], rate["high"]), deals)]


def rates_table(runs: Iterable[tuple[str, Run]], subject: str) -> str:
    lines = []
    for name, run in runs:
        budgets = {row.budget for row in run.rows} - {run.settings.budget, ""}
        limit = run.settings.budget or run.settings.effort or ""
        limit += "".join(f", then {budget}" for budget in sorted(budgets))
        is_solver = run.settings.player == "solver"
        counts = [f"{len(run.numbers(o)):,}" if is_solver else "" for o in (IMPOSSIBLE, UNDECIDED)]
        lines.append([name, limit, run.rows[0].deal, *rate_cells(run), *counts])
    header = ["budget or effort", "first deal", "deals", "won", "95% interval"]
    return table([subject, *header, "impossible", "undecided"], lines)


def mistakes_table(mistakes: dict[str, Run]) -> str:
    """Costs are in points of win rate, with 95% intervals from the deal-by-deal differences."""
    baseline = mistakes["baseline"]
    lines = [[f"none ({baseline.settings.effort} effort)", "", "", *rate_cells(baseline), "", ""]]
    for name, run in list(mistakes.items())[1:]:
        pairs = zip(baseline.rows, run.rows, strict=True)
        lost = [100 * ((sound.outcome == WON) - (row.outcome == WON)) for sound, row in pairs]
        cost = statistics.fmean(lost)
        error = Z_95 * statistics.pstdev(lost) / math.sqrt(len(lost))
        times = statistics.fmean(row.committed for row in run.rows)
        each = f"{cost / times:.2f} ± {error / times:.2f}" if times else ""
        made = [name, f"{run.settings.rate:g}", f"{times:.2f}"]
        lines.append([*made, *rate_cells(run), f"{cost:.1f} ± {error:.1f}", each])
    header = ["mistake", "rate", "times a deal", "deals", "won", "95% interval"]
    return table([*header, "points lost", "points lost each time"], lines)


def title_of(key: str) -> str:
    return full_title(rules_from_key(key))


def markdown(games: Games, mistakes: dict[str, Run]) -> str:
    parts = []
    classic = games.get(DEFAULT_GAME, {})
    players = [name for name in (*PUBLISHED_PLAYERS, "greedy", "random") if name in classic]
    if players:
        parts += ["## Diplomat", rates_table(((n, classic[n]) for n in players), "player")]
    for outcome in (UNDECIDED, IMPOSSIBLE) if "solver" in classic else ():
        numbers = listed(classic["solver"].numbers(outcome), MOST_LISTED)
        parts.append(f"{outcome.capitalize()}: {numbers or 'none'}.")
    for heading, has_house_rules in (("The relatives", False), ("House rules", True)):
        keys = [key for key in games if key != DEFAULT_GAME and (key in GAMES) != has_house_rules]
        for player in PUBLISHED_PLAYERS:
            if runs := [(title_of(k), games[k][player]) for k in keys if player in games[k]]:
                parts += [f"## {heading}: {player}", rates_table(runs, "game")]
    if mistakes:
        parts += ["## What the mistakes cost", mistakes_table(mistakes)]
    return "\n\n".join(parts)


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("folder", type=Path)
    parser.add_argument("--json", type=Path, default=FIGURES, help="default: the pages' own file")
    parser.add_argument("--chart", type=Path, help="also draw every game's rates, as PNG or SVG")
    asked = parser.parse_args(arguments)
    try:
        runs = finished_runs(asked.folder)
        games, mistakes = by_game(runs), mistake_runs(runs)
        write_json(asked.json, figures(games, mistakes))
    except (DiplomatError, OSError) as error:
        sys.exit(f"publish_figures: {error}")
    print(markdown(games, mistakes))
    if asked.chart:
        from diplomat.census.charts import draw_rates

        draw_rates({title_of(k): rates for k, rates in published_rates(games).items()}, asked.chart)


if __name__ == "__main__":
    main()
