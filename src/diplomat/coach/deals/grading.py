"""How hard a deal is, measured by letting players of the ladder try it."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from statistics import fmean
from typing import NamedTuple

from diplomat.core.cards import KING
from diplomat.core.deals import deal
from diplomat.core.game import Game
from diplomat.core.rules import Rules
from diplomat.solver.player.beginners import CAREFUL, KLONDIKE, LEARNER
from diplomat.solver.player.method import METHOD, play_out
from diplomat.solver.solving import solve

PANEL = (KLONDIKE, CAREFUL, LEARNER, replace(METHOD, steps=2, whim=2))
TRIES = 6
PROOF_NODES = 100_000
_COST_OF_A_STEP = 0.00001


class Measured(NamedTuple):
    ease: float
    """The share of the cards that the panel sends up, on average."""
    number: str


def measure(rules: Rules, numbers: Iterable[str], tries: int = TRIES) -> Iterator[Measured]:
    """Those of the deals that are shown to be winnable, each with its ease."""
    cards = KING * len(rules.foundation_suits)
    for number in numbers:
        start = deal(rules, number)
        games = [play_out(start, style, seed) for style in PANEL for seed in range(tries)]
        is_won = any(game.won for game in games)
        if is_won or solve(Game(start), nodes=PROOF_NODES).verdict == "winnable":
            # In a game that is nearly always won, the length of the win tells deals apart.
            eases = (game.cards_up / cards - game.steps * _COST_OF_A_STEP for game in games)
            yield Measured(fmean(eases), number)


def into_grades(measured: Iterable[Measured], each: int) -> dict[str, list[str]]:
    """So many of the easiest, of the middle ones and of the hardest."""
    ranked = [found.number for found in sorted(measured, reverse=True)]
    each = min(each, len(ranked) // 3)
    spare = len(ranked) - each
    starts = {"easy": 0, "medium": spare // 2, "hard": spare}
    return {grade: ranked[start : start + each] for grade, start in starts.items()}
