"""Charts of a census. They need matplotlib, which the `plot` extra installs."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import matplotlib
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, MaxNLocator, NullFormatter

from diplomat.core.cards import PACK
from diplomat.study.reports.summary import Rate, duration, percent, rate_of, span, wilson
from diplomat.study.rows import UNDECIDED, WON, Row
from diplomat.study.settings import Settings

INK, MUTED, RULE, PAPER = "#1d2a25", "#5b6963", "#e0ddd2", "#fdfcf7"
GREEN, AMBER = "#1c6b4a", "#cf8420"
POINTS = 400
_ESTIMATE = ("difference", "low", "high")
_STYLE: Any = {
    "figure.facecolor": PAPER,
    "axes.facecolor": PAPER,
    "axes.edgecolor": RULE,
    "axes.grid": True,
    "axes.axisbelow": True,
    "axes.labelcolor": MUTED,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.titlelocation": "left",
    "axes.titlesize": 11,
    "axes.titleweight": "bold",
    "axes.titlepad": 10,
    "grid.color": RULE,
    "grid.linewidth": 0.6,
    "legend.frameon": False,
    "text.color": INK,
    "xtick.color": RULE,
    "ytick.color": RULE,
    "xtick.labelcolor": MUTED,
    "ytick.labelcolor": MUTED,
    "svg.hashsalt": "diplomat",
}
_PERCENT = FuncFormatter(lambda share, _: f"{100 * share:.6g}%")


@contextmanager
def _figure(path: Path, title: str, subtitle: str, height: float) -> Iterator[Figure]:
    with matplotlib.rc_context(_STYLE):
        figure = Figure(figsize=(10, height))
        figure.set_layout_engine(
            "constrained", rect=(0.015, 0.01, 0.96, 1 - 1 / height), wspace=0.07
        )
        figure.text(0.02, 1 - 0.4 / height, title, size=15, weight="bold")
        figure.text(0.02, 1 - 0.68 / height, subtitle, size=10, color=MUTED)
        yield figure
        kind = "svg" if path.suffix.lower() == ".svg" else "png"
        figure.savefig(path, format=kind, metadata={"Date": None}, dpi=150)


def draw_census(settings: Settings, rows: Sequence[Row], path: Path) -> None:
    rate, deals = rate_of(rows), len(rows)
    title = f"Won {percent(rate['won'] / deals, deals)} of {deals:,} deals"
    title += f", with {rate['undecided']:,} undecided" if rate["undecided"] else ""
    subtitle = f"{settings.title()}. 95% interval {span((rate['low'], rate['high']), deals)}."
    with _figure(path, title, subtitle, 4.6) as figure:
        _running_rate(figure.add_subplot(1, 2, 1), rows)
        if settings.player == "solver":
            _time_to_decide(figure.add_subplot(1, 2, 2), rows)
        else:
            _lost_games(figure.add_subplot(1, 2, 2), rows, len(PACK) * settings.game().packs)


def _running_rate(axes: Axes, rows: Sequence[Row]) -> None:
    counts = np.unique(np.linspace(1, len(rows), POINTS).astype(int))
    won = np.cumsum([row.outcome == WON for row in rows])[counts - 1]
    perhaps = won + np.cumsum([row.outcome == UNDECIDED for row in rows])[counts - 1]
    low = [wilson(int(wins), int(n))[0] for wins, n in zip(won, counts, strict=True)]
    high = [wilson(int(wins), int(n))[1] for wins, n in zip(perhaps, counts, strict=True)]
    axes.fill_between(counts, low, high, color=GREEN, alpha=0.16, linewidth=0)
    axes.plot(counts, won / counts, color=GREEN, linewidth=1.8)
    settled = len(counts) // 12  # the first few deals would squash the rest flat
    bottom, top = min(low[settled:]), max(high[settled:])
    margin = (top - bottom) / 30
    axes.set(xlim=(0, len(rows)), ylim=(bottom - margin, top + margin), xlabel="deals played")
    axes.set_title("Win rate so far, with its 95% interval")
    axes.yaxis.set_major_formatter(_PERCENT)
    axes.xaxis.set_major_locator(MaxNLocator(5, integer=True))
    axes.xaxis.set_major_formatter("{x:,.0f}")


def _time_to_decide(axes: Axes, rows: Sequence[Row]) -> None:
    seconds = np.maximum([row.seconds for row in rows], 1e-5)
    decided = np.sort(seconds[[row.outcome != UNDECIDED for row in rows]])
    times = np.geomspace(seconds.min() * 0.8, seconds.max() * 1.25, POINTS)
    still_open = 1 - np.searchsorted(decided, times, side="right") / len(rows)
    floor = 0.5 / len(rows)
    axes.fill_between(times, floor, np.maximum(still_open, floor), color=AMBER, alpha=0.16, lw=0)
    axes.plot(times, np.maximum(still_open, floor), color=AMBER, linewidth=1.8)
    axes.set(xscale="log", yscale="log", xlim=(times[0], times[-1]), ylim=(floor, 1.25))
    axes.set(xlabel="time spent on a deal")
    axes.set_title("Deals not yet decided")
    axes.xaxis.set_major_formatter(
        FuncFormatter(lambda time, _: duration(time).replace(".0 ", " "))
    )
    axes.yaxis.set_major_formatter(_PERCENT)
    for axis in (axes.xaxis, axes.yaxis):
        axis.set_minor_formatter(NullFormatter())


def _lost_games(axes: Axes, rows: Sequence[Row], cards: int) -> None:
    reached = [row.cards_up for row in rows if row.outcome != WON]
    axes.hist(reached, bins=range(0, cards + 1, cards // 26), color=AMBER, rwidth=0.86)
    axes.set(xlim=(0, cards), xlabel="cards on the foundations at the end", ylabel="games")
    axes.set_title(f"How far the lost games got ({len(reached):,})")
    axes.yaxis.set_major_locator(MaxNLocator(6, integer=True))
    axes.grid(axis="x", visible=False)


def draw_rates(rates: Mapping[str, Mapping[str, Rate]], path: Path) -> None:
    """Bars for the solver and for hints, under each game's title."""
    subtitle = "Lines are 95% intervals, with undecided deals counted both ways."
    with _figure(path, "How often each game is won", subtitle, 1.9 + 0.5 * len(rates)) as figure:
        axes = figure.add_subplot()
        bars = (("solver", "Solver", GREEN, -0.19), ("hints", "Hints alone", AMBER, 0.19))
        for player, label, colour, offset in bars:
            axes.barh(0, 0, 0, color=colour, label=label)
            for index, players in enumerate(rates.values()):
                if rate := players.get(player):
                    share, level = rate["won"] / rate["deals"], index + offset
                    axes.barh(level, share, 0.34, color=colour)
                    axes.hlines(level, rate["low"], rate["high"], color=INK, linewidth=1.2)
                    words = percent(share, rate["deals"])
                    if rate["undecided"] > rate["deals"] / 100:
                        words = f"≥ {words}"
                    axes.text(rate["high"] + 0.008, level, words, va="center", size=9)
        axes.set_yticks(range(len(rates)), list(rates), color=INK)
        axes.set(xlim=(0, 1.1), ylim=(len(rates) - 0.4, -0.6))
        axes.xaxis.set_major_formatter(_PERCENT)
        axes.grid(axis="y", visible=False)
        axes.legend(loc="lower left", bbox_to_anchor=(0, 1), ncols=2, borderaxespad=0)


def draw_comparison(comparison: Mapping[str, Any], path: Path) -> None:
    """Each census's rate, and how far it is ahead of the first, in wins and in cards up."""
    censuses, deals = comparison["censuses"], comparison["deals"]
    against_first = comparison["pairs"][: len(censuses) - 1]
    title = f"{len(censuses)} censuses on the same {deals:,} deals"
    subtitle = "Lines are 95% intervals. Differences are paired deal by deal."
    with _figure(path, title, subtitle, 2.1 + 0.6 * len(censuses)) as figure:
        rates, wins, cards = figure.subplots(1, 3, sharey=True)
        for level, census in enumerate(censuses):
            _estimate(rates, level, [census["won"] / deals, census["low"], census["high"]], GREEN)
        for level, pair in enumerate(against_first, 1):
            _estimate(wins, level, [-100 * pair[end] for end in _ESTIMATE], GREEN)
            if pair["cards_up"]:
                _estimate(cards, level, [-pair["cards_up"][end] for end in _ESTIMATE], AMBER)
        # A dollar sign in a folder's name would start a formula.
        names = [f"{c['name']}: {c['folder']}".replace("$", r"\$") for c in censuses]
        rates.set_yticks(range(len(censuses)), names, color=INK)
        rates.set(ylim=(len(censuses) - 0.5, -0.5), title="Won")
        rates.xaxis.set_major_formatter(_PERCENT)
        for axes, words in ((wins, "Points ahead of A"), (cards, "Cards up ahead of A")):
            axes.set_title(words)
            axes.axvline(0, color=MUTED, linewidth=0.8)
        for axes in (rates, wins, cards):
            axes.xaxis.set_major_locator(MaxNLocator(4))
            axes.grid(axis="y", visible=False)


def _estimate(axes: Axes, level: int, figures: list[float], colour: str) -> None:
    value, end, other = figures
    axes.hlines(level, end, other, color=colour, linewidth=2)
    axes.plot(value, level, "o", color=colour)
