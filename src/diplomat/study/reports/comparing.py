"""The difference between two censuses, deal by deal."""

import math
import statistics
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from diplomat.core.errors import InvalidInput
from diplomat.study.reports.summary import Z_95, aligned, listed, percent, wilson
from diplomat.study.rows import UNDECIDED, WON, Row
from diplomat.study.running.folder import Folder
from diplomat.study.settings import Settings

FEW_DIFFERENCES = 10
_SIDES = ("a", "b")


class Difference(NamedTuple):
    """As shares of the deals."""

    mean: float
    error: float
    """Half the width of the 95% interval."""


def paired_difference(first: Sequence[bool], second: Sequence[bool]) -> Difference:
    """How much more often the first won. Pairing takes out the luck of the deal."""
    gains = [one - other for one, other in zip(first, second, strict=True)]
    error = Z_95 * statistics.pstdev(gains) / math.sqrt(len(gains))
    # If every deal gave the same, the doubt is how common the others could be and not show.
    return Difference(statistics.fmean(gains), error or wilson(0, len(gains))[1])


def compare(first: Path, second: Path) -> dict[str, Any]:
    """On the deals that both have played. Undecided deals widen the interval both ways."""
    (settings_a, rows_a), (settings_b, rows_b) = _read(first), _read(second)
    numbers = [number for number in rows_a if number in rows_b]
    if not numbers:
        raise InvalidInput(f"{first} and {second} have no deal in common")

    def outcomes(rows: dict[str, Row], *counted: str) -> list[bool]:
        return [rows[number].outcome in counted for number in numbers]

    won_a, won_b = outcomes(rows_a, WON), outcomes(rows_b, WON)
    least = paired_difference(won_a, outcomes(rows_b, WON, UNDECIDED))
    most = paired_difference(outcomes(rows_a, WON, UNDECIDED), won_b)
    pairs = list(zip(won_a, won_b, strict=True))
    counts = Counter(pairs)

    def side(path: Path, settings: Settings, rows: dict[str, Row], alone: object) -> dict[str, Any]:
        return {
            "folder": str(path),
            "settings": settings.to_dict(),
            "won": sum(outcomes(rows, WON)),
            "undecided": sum(outcomes(rows, UNDECIDED)),
            "left_out": len(rows) - len(numbers),
            "won_alone": [n for n, pair in zip(numbers, pairs, strict=True) if pair == alone],
        }

    return {
        "deals": len(numbers),
        "difference": paired_difference(won_a, won_b).mean,
        "low": max(least.mean - least.error, -1.0),
        "high": min(most.mean + most.error, 1.0),
        "both_won": counts[True, True],
        "neither_won": counts[False, False],
        "a": side(first, settings_a, rows_a, (True, False)),
        "b": side(second, settings_b, rows_b, (False, True)),
    }


def _read(path: Path) -> tuple[Settings, dict[str, Row]]:
    folder = Folder(path)
    plan = folder.read_plan() if folder.plan_file.is_file() else None
    if plan is None:
        raise InvalidInput(f"there is no census in {path}: give the folder that --out named")
    rows = folder.read_rows()
    return plan.settings, {number: rows[number] for number in plan.deals if number in rows}


def comparison_in_words(comparison: dict[str, Any]) -> str:
    deals, facts = comparison["deals"], {}
    sides = {name.upper(): comparison[name] for name in _SIDES}
    heading = [
        f"{name}: {Settings(**side['settings']).title()}, in {side['folder']}"
        for name, side in sides.items()
    ]
    left_out = [f"{s['left_out']:,} of {name}'s" for name, s in sides.items() if s["left_out"]]
    facts["Deals in both"] = f"{deals:,}" + (
        f" (leaving out {' and '.join(left_out)})" if left_out else ""
    )
    for name, side in sides.items():
        undecided = f", with {side['undecided']:,} undecided" if side["undecided"] else ""
        facts[f"{name} won"] = f"{side['won']:,} ({percent(side['won'] / deals, deals)}){undecided}"
    for name, side in sides.items():
        alone = side["won_alone"]
        facts[f"Only {name} won"] = f"{len(alone):,}" + (f" ({listed(alone, 8)})" if alone else "")
    facts["A minus B"] = f"{100 * comparison['difference']:+.2f} points"
    facts["95% interval"] = f"{100 * comparison['low']:+.2f} to {100 * comparison['high']:+.2f}"
    if sum(len(side["won_alone"]) for side in sides.values()) < FEW_DIFFERENCES:
        facts["95% interval"] += " (rough, as they differ on so few deals)"
    return "\n".join([*heading, *aligned(facts)])
