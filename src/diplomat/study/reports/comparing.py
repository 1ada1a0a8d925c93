"""The differences between censuses, deal by deal."""

import math
import statistics
from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from pathlib import Path
from string import ascii_uppercase
from typing import Any, NamedTuple

from diplomat.core.cards import PACK
from diplomat.core.errors import InvalidInput
from diplomat.study.reports.summary import Z_95, aligned, listed, percent, rate_of, wilson
from diplomat.study.rows import UNDECIDED, WON, Row
from diplomat.study.running.folder import Folder
from diplomat.study.settings import Settings

FEW_DIFFERENCES = 10


class Difference(NamedTuple):
    mean: float
    error: float
    """Half the width of the 95% interval."""


class _Census(NamedTuple):
    facts: dict[str, Any]
    rows: list[Row]
    """Of the deals that all have played."""


def paired_difference(first: Sequence[int], second: Sequence[int], *, most: int = 1) -> Difference:
    """How much more the first scored, of `most` a deal. Pairing takes out the luck of the deal."""
    gains = [one - other for one, other in zip(first, second, strict=True)]
    error = Z_95 * statistics.pstdev(gains) / math.sqrt(len(gains))
    # If every deal gave the same, the doubt is how common the others could be and not show.
    return Difference(statistics.fmean(gains), error or most * wilson(0, len(gains))[1])


def compare(paths: Sequence[Path]) -> dict[str, Any]:
    """On the deals that all have played. The first pair's fields also stand at the top."""
    if not 2 <= len(paths) <= len(ascii_uppercase):
        raise InvalidInput(f"compare takes from 2 to {len(ascii_uppercase)} folders")
    read = [_read(path) for path in paths]
    numbers = [number for number in read[0][1] if all(number in rows for _, rows in read)]
    if not numbers:
        raise InvalidInput(f"{' and '.join(map(str, paths))} have no deal in common")
    censuses = []
    for name, path, (settings, every_row) in zip(ascii_uppercase, paths, read, strict=False):
        rows = [every_row[number] for number in numbers]
        plays_on = settings.player != "solver"  # the solver leaves no position if it finds no win
        facts = {
            **{"name": name, "folder": str(path), "settings": settings.to_dict(), **rate_of(rows)},
            "retried": sum(row.budget != (settings.budget or "") for row in rows),
            "cards_up": statistics.fmean(row.cards_up for row in rows) if plays_on else None,
            "left_out": len(every_row) - len(numbers),
        }
        censuses.append(_Census(facts, rows))
    pairs = [_pair(*pair) for pair in combinations(censuses, 2)]
    every = [census.facts for census in censuses]
    return {"deals": len(numbers), **pairs[0], "censuses": every, "pairs": pairs}


def _pair(a: _Census, b: _Census) -> dict[str, Any]:
    """Undecided deals widen the interval both ways."""

    def outcomes(census: _Census, *counted: str) -> list[bool]:
        return [row.outcome in counted for row in census.rows]

    won_a, won_b = outcomes(a, WON), outcomes(b, WON)
    least = paired_difference(won_a, outcomes(b, WON, UNDECIDED))
    most = paired_difference(outcomes(a, WON, UNDECIDED), won_b)
    winners = list(zip(won_a, won_b, strict=True))
    counts = Counter(winners)

    def side(census: _Census, alone: tuple[bool, bool]) -> dict[str, Any]:
        deals = [row.deal for row, won in zip(census.rows, winners, strict=True) if won == alone]
        return census.facts | {"won_alone": deals}

    return {
        "difference": paired_difference(won_a, won_b).mean,
        "low": max(least.mean - least.error, -1.0),
        "high": min(most.mean + most.error, 1.0),
        "cards_up": _cards_up(a, b),
        "both_won": counts[True, True],
        "neither_won": counts[False, False],
        "a": side(a, (True, False)),
        "b": side(b, (False, True)),
    }


def _cards_up(a: _Census, b: _Census) -> dict[str, float] | None:
    if None in (a.facts["cards_up"], b.facts["cards_up"]):
        return None
    up_a, up_b = ([row.cards_up for row in census.rows] for census in (a, b))
    mean, error = paired_difference(up_a, up_b, most=2 * len(PACK))
    return {"difference": mean, "low": mean - error, "high": mean + error}


def _read(path: Path) -> tuple[Settings, dict[str, Row]]:
    folder = Folder(path)
    plan, rows = folder.existing_plan(), folder.read_rows()
    return plan.settings, {number: rows[number] for number in plan.deals if number in rows}


def comparison_in_words(comparison: dict[str, Any]) -> str:
    deals, censuses = comparison["deals"], comparison["censuses"]
    heading = [f"{c['name']}: {title_of(c)}, in {c['folder']}" for c in censuses]
    left_out = [f"{c['left_out']:,} of {c['name']}'s" for c in censuses if c["left_out"]]
    leaving = f" (leaving out {' and '.join(left_out)})" if left_out else ""
    facts = [(f"Deals in {'both' if len(censuses) == 2 else 'all'}", f"{deals:,}{leaving}")]
    for census in censuses:
        won = f"{census['won']:,} ({percent(census['won'] / deals, deals)})"
        won += f", with {census['undecided']:,} undecided" if census["undecided"] else ""
        won += "" if census["cards_up"] is None else f"; {census['cards_up']:.1f} cards up a deal"
        facts.append((f"{census['name']} won", won))
    for pair in comparison["pairs"]:
        facts += _pair_in_words(pair, lists_deals=len(censuses) == 2)
    return "\n".join([*heading, *aligned(facts)])


def title_of(census: dict[str, Any]) -> str:
    retried = f", {census['retried']:,} deals retried with more" if census["retried"] else ""
    return Settings(**census["settings"]).title() + retried


def _pair_in_words(pair: dict[str, Any], lists_deals: bool) -> list[tuple[str, str]]:
    sides, facts = (pair["a"], pair["b"]), []
    for side in sides if lists_deals else ():
        alone = side["won_alone"]
        named = f" ({listed(alone, 8)})" if alone else ""
        facts.append((f"Only {side['name']} won", f"{len(alone):,}{named}"))
    interval = f"{100 * pair['low']:+.2f} to {100 * pair['high']:+.2f}"
    if sum(len(side["won_alone"]) for side in sides) < FEW_DIFFERENCES:
        interval += " (rough, as they differ on so few deals)"
    name = " minus ".join(side["name"] for side in sides)
    facts += [(name, f"{100 * pair['difference']:+.2f} points"), ("95% interval", interval)]
    if cards := pair["cards_up"]:
        ends = f"{cards['low']:+.2f} to {cards['high']:+.2f}"
        facts.append(("In cards up", f"{cards['difference']:+.2f} a deal ({ends})"))
    return facts
