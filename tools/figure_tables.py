"""The tables of docs/winnability.md, written from the published figures."""

import re
from collections.abc import Iterable, Sequence
from typing import Any

from diplomat.core.facts import full_title
from diplomat.core.rules import DEFAULT_GAME, GAMES, rules_from_key
from diplomat.study.reports.summary import percent, span

Figure = dict[str, Any]
"""A `Rate`, and how it was measured."""
Rates = dict[str, dict[str, Figure]]
"""For each `Rules.key`, each player's figure."""

_BLOCK = re.compile(r"(<!-- figures: ([\w -]+) -->\n).*?(<!-- end -->)", re.DOTALL)
_WON = ["won", "95% interval"]
_NOT_WON = ["impossible", "undecided"]


def with_tables(page: str, figures: dict[str, Any]) -> str:
    """The page, with each block from `<!-- figures: NAME -->` to `<!-- end -->` written afresh."""
    rates: Rates = figures["rates"]
    others = [key for key in rates if key != DEFAULT_GAME]
    shapes = [key for key in rates if re.fullmatch(rf"{DEFAULT_GAME}(\+piles=\d+)?", key)]
    shapes.sort(key=lambda key: rules_from_key(key).piles)
    house_rules = [key for key in others if key not in GAMES and key not in shapes]
    blocks = {
        "diplomat": _players_table(rates.get(DEFAULT_GAME, {})),
        "relatives": _games_table({key: rates[key] for key in others if key in GAMES}),
        "house rules": _games_table({key: rates[key] for key in house_rules}),
        "rows": _games_table({key: rates[key] for key in shapes}),
        "mistakes": _mistakes_table(figures["mistakes"]),
    }
    return _BLOCK.sub(lambda found: f"{found[1]}\n{blocks[found[2]]}\n\n{found[3]}", page)


def title_of(key: str) -> str:
    return full_title(rules_from_key(key))


def _table(header: Sequence[str], lines: Iterable[Sequence[object]]) -> str:
    rows = [header, ["---"] * len(header), *lines]
    return "\n".join(f"| {' | '.join(map(str, row))} |" for row in rows)


def _won(figure: Figure | None) -> list[str]:
    if figure is None:
        return ["", ""]
    deals = figure["deals"]
    share = percent(figure["won"] / deals, deals)
    return [f"{share} of {deals:,}", span((figure["low"], figure["high"]), deals)]


def _not_won(figure: Figure) -> list[str]:
    return [f"{figure[name]:,}" if "impossible" in figure else "" for name in _NOT_WON]


def _players_table(players: dict[str, Figure]) -> str:
    lines = ([name, f["limit"], *_won(f), *_not_won(f)] for name, f in players.items())
    parts = [_table(["player", "budget or effort", *_WON, *_NOT_WON], lines)]
    for outcome, numbers in players.get("solver", {}).get("listed", {}).items():
        parts.append(f"{outcome.capitalize()}: {numbers or 'none'}.")
    return "\n\n".join(parts)


def _games_table(rates: Rates) -> str:
    lines = []
    for key, players in rates.items():
        solver, hints = players.get("solver"), _won(players.get("hints"))
        effort = [*_not_won(solver), solver["limit"]] if solver else ["", "", ""]
        lines.append([title_of(key), *hints, *_won(solver), *effort])
    header = ["game", "hints won", "95% interval", "solver won", "95% interval"]
    return _table([*header, *_NOT_WON, "solver's budget"], lines)


def _mistakes_table(mistakes: dict[str, Figure]) -> str:
    lines = []
    for name, figure in mistakes.items():
        if name == "baseline":
            lines.append([f"none ({figure['limit']} effort)", "", "", *_won(figure), "", ""])
            continue
        cost, error, times = figure["cost"], figure["error"], figure["committed"] / figure["deals"]
        each = f"{cost / times:.2f} ± {error / times:.2f}" if times else ""
        made = [name, f"{figure['rate']:g}", f"{times:.2f}"]
        lines.append([*made, *_won(figure), f"{cost:.1f} ± {error:.1f}", each])
    header = ["mistake", "rate", "times a deal", *_WON]
    return _table([*header, "points lost", "points lost each time"], lines)
