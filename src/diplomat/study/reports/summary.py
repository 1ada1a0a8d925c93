"""What the rows of a census add up to."""

import math
import statistics
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from typing import Any, TypedDict

from diplomat.core.facts import full_title
from diplomat.study.rows import IMPOSSIBLE, LOST, UNDECIDED, WON, Row
from diplomat.study.settings import MISTAKES, Limit, Settings

Z_95 = statistics.NormalDist().inv_cdf(0.975)
MOST_LISTED = 20


class Rate(TypedDict):
    deals: int
    won: int
    undecided: int
    low: float
    high: float


def wilson(successes: int, trials: int) -> tuple[float, float]:
    """The 95% Wilson score interval."""

    def lower_end(count: int) -> float:
        spread = Z_95 * math.sqrt(count * (trials - count) / trials + Z_95**2 / 4)
        return (count + Z_95**2 / 2 - spread) / (trials + Z_95**2) if count else 0.0

    return lower_end(successes), 1 - lower_end(trials - successes)


def rate_of(rows: Sequence[Row]) -> Rate:
    """Undecided deals count as lost for the lower end, and as won for the upper."""
    outcomes, deals = Counter(row.outcome for row in rows), len(rows)
    won, undecided = outcomes[WON], outcomes[UNDECIDED]
    low, high = wilson(won, deals)[0], wilson(won + undecided, deals)[1]
    return Rate(deals=deals, won=won, undecided=undecided, low=low, high=high)


def summarise(settings: Settings, rows: Sequence[Row]) -> dict[str, Any]:
    """The content of summary.json, from the rows in deal order."""
    rate = rate_of(rows)
    seconds = sorted(row.seconds for row in rows)
    win_lengths = [row.moves for row in rows if row.outcome == WON]
    summary = {
        "settings": settings.to_dict(),
        "first": rows[0].deal,
        "last": rows[-1].deal,
        **rate,
        "lost": sum(row.outcome == LOST for row in rows),
        "impossible": sum(row.outcome == IMPOSSIBLE for row in rows),
        "undecided_as_lost": wilson(rate["won"], len(rows)),
        "undecided_as_won": wilson(rate["won"] + rate["undecided"], len(rows)),
        "median_win_moves": statistics.median(win_lengths) if win_lengths else None,
        "seconds": {
            "median": round(statistics.median(seconds), 6),
            "mean": round(statistics.fmean(seconds), 6),
            "longest": seconds[-1],
        },
        "budgets": dict(Counter(row.budget for row in rows if row.budget).most_common()),
        "undecided_deals": [row.deal for row in rows if row.outcome == UNDECIDED],
        "impossible_deals": [row.deal for row in rows if row.outcome == IMPOSSIBLE],
    }
    if settings.player in MISTAKES:
        summary["opportunities"] = sum(row.opportunities for row in rows)
        summary["committed"] = sum(row.committed for row in rows)
    return summary


def percent(share: float, deals: int) -> str:
    """With enough decimals that one deal shows, so that nearly all never reads as 100%."""
    return f"{share:.{max(1, len(str(deals - 1)) - 2)}%}"


def span(ends: Sequence[float], deals: int) -> str:
    return " to ".join(percent(end, deals) for end in ends)


def listed(numbers: Sequence[str], most: int = MOST_LISTED) -> str:
    more = f" and {len(numbers) - most:,} more" if len(numbers) > most else ""
    return ", ".join(numbers[:most]) + more


def in_words(summary: dict[str, Any]) -> str:
    deals, settings = summary["deals"], Settings(**summary["settings"])
    facts = {
        "Deals": f"{deals:,} ({summary['first']} to {summary['last']})",
        "Won": f"{summary['won']:,} ({percent(summary['won'] / deals, deals)})",
    }
    for outcome in (IMPOSSIBLE, UNDECIDED) if settings.player == "solver" else (LOST,):
        numbers = summary.get(f"{outcome}_deals")
        named = f" ({listed(numbers)})" if numbers else ""
        facts[outcome.capitalize()] = f"{summary[outcome]:,}{named}"
    facts["95% interval"] = span((summary["low"], summary["high"]), deals)
    if summary["undecided"]:
        facts["  undecided as lost"] = span(summary["undecided_as_lost"], deals)
        facts["  undecided as won"] = span(summary["undecided_as_won"], deals)
    for budget, count in summary["budgets"].items():
        if budget != settings.budget:
            facts[f"Retried at {budget}"] = f"{count:,}"
    if "committed" in summary:
        facts["Mistakes"] = (
            f"{summary['committed']:,} in {summary['opportunities']:,} opportunities "
            f"({summary['committed'] / deals:.2f} a deal)"
        )
    if summary["won"]:
        facts["Median win"] = f"{summary['median_win_moves']:g} moves"
    times = summary["seconds"].items()
    facts["Time a deal"] = ", ".join(f"{name} {duration(value)}" for name, value in times)
    facts["To repeat it"] = summary["command"]
    return "\n".join([settings.title(), *aligned(facts.items()), "", summary["sentence"]])


def aligned(facts: Collection[tuple[str, str]]) -> list[str]:
    width = max(len(name) for name, _ in facts)
    return [f"  {name:{width}}  {value}" for name, value in facts]


def sentence(summary: dict[str, Any]) -> str:
    """The result with all that it depends on, fit to quote."""
    deals, settings = summary["deals"], Settings(**summary["settings"])
    interval = f"95% Wilson interval {span((summary['low'], summary['high']), deals)}"
    rest = ""
    if settings.player == "solver":
        interval += ", counting the undecided both ways" if summary["undecided"] else ""
        rest = f", proved {summary['impossible']:,} impossible"
        rest += f" and left {summary['undecided']:,} undecided"
    return (
        f"On deals {summary['first']} to {summary['last']} of {full_title(settings.game())}, "
        f"{_player_words(settings, summary['budgets'])} won {summary['won']:,} of {deals:,} "
        f"({percent(summary['won'] / deals, deals)}; {interval}){rest}, "
        f"as measured with diplomat-solitaire {' and '.join(summary['releases'])}."
    )


def _player_words(settings: Settings, budgets: Iterable[str]) -> str:
    if settings.budget is None:
        details = f" ({settings.details()})" if settings.details() else ""
        return f"the {settings.player} player{details}, which cannot see the stock,"
    first = Limit.parse(settings.budget).in_words()
    retries = [
        limit.in_words() for limit in sorted(map(Limit.parse, {*budgets} - {settings.budget}))
    ]
    retried = f" and {', then '.join(retries)} on a retry" if retries else ""
    return f"a solver that knows the stock, given {first} a deal{retried},"


def duration(seconds: float) -> str:
    return f"{seconds * 1000:.3g} ms" if seconds < 0.9995 else f"{seconds:,.1f} s"
